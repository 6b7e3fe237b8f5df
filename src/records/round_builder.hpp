// Grows a round and its tree a move at a time, for the formats that are not trees already.
#pragma once

#include "records/source.hpp"

namespace cathedral::records {

// All that can fail throws InputError.
class RoundBuilder {
public:
    explicit RoundBuilder(const Position& start, RecordNode root = {});

    // The main line.
    const Round& round() const { return round_; }

    // These two are of the variation, while one is open.
    const Position& position() const { return line_.position; }

    std::size_t moves() const { return line_.moves; }

    bool is_in_variation() const { return !outer_lines_.empty(); }

    bool has_no_variations() const { return tree_.nodes.size() == moves() + 1; }

    Colour last_mover() const { return line_.before.mover(); }

    RecordNode& root() { return tree_.root(); }

    // It must be legal.
    void play(const Turn& turn);

    // Adds a line to the comment on the last move, or on the round.
    void comment(std::string_view text);

    // A variation replaces the last move.
    void open_variation();
    void close_variation();

    // Has the other colour place the cathedral, which must be the only move so far.
    void swap_colours();

    ReadRound finish() &&;

private:
    struct Line {
        Position position;
        Position before = Position();  // the last move
        std::size_t node = 0;
        std::size_t parent = 0;
        std::size_t moves = 0;
        bool is_empty = true;
    };

    void count_part();

    Round round_;
    GameTree tree_;
    Line line_;
    std::vector<Line> outer_lines_;
    std::size_t parts_ = 0;
};

}  // namespace cathedral::records
