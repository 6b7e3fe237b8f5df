// The flags that name a record, and a place in it.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/flags/flags.hpp"
#include "records/record.hpp"

namespace cathedral::cli {

// One match of a file, and a moment in it.
struct Excerpt {
    Record record;
    std::size_t game = 0;  // from 1
    std::size_t games = 0;
    std::size_t round = 0;  // an index
    std::size_t moves = 0;  // how many of that round's are on the board

    const Position& position() const { return record.match.rounds()[round].position_before(moves); }
};

class RecordFlags {
public:
    // FILE, which may be `-`.
    Flag& describe_file(Flags& flags);

    // --rules and --first, for a record that doesn't say.
    void describe_defaults(Flags& flags);

    void describe_game(Flags& flags, std::string_view default_choice);
    void describe_round(Flags& flags, std::string_view default_choice);
    void describe_move(Flags& flags);

    bool has_file() const { return path_.has_value(); }

    std::string path() const { return path_.value_or(""); }

    bool reads_standard_input() const { return path_ == "-"; }

    bool names_moment() const { return round_ || move_; }

    bool names_move() const { return move_.has_value(); }

    bool names_part() const { return game_ || names_moment(); }

    // After reading. Throws InputError if the output is the input, and part of that would be lost.
    void protect_from(const std::optional<std::string>& output, bool is_whole_sgf) const;

    void set_defaults(const RecordDefaults& defaults) { defaults_ = defaults; }

    // Calls `visit` with every match, and whether --game allows it. Returns how many there are.
    std::size_t read(const std::function<void(Record&, bool is_chosen)>& visit);

    // After reading.
    const ReadingNotes& notes() const { return notes_; }

    // The end of the last match, unless the flags say otherwise.
    Excerpt excerpt();

    // The index of --round, or of the last.
    std::size_t round_in(const Record& record) const;

private:
    std::optional<std::string> path_;
    RecordDefaults defaults_;
    ReadingNotes notes_;
    std::optional<std::size_t> game_;
    std::optional<std::size_t> round_;
    std::optional<std::size_t> move_;
};

}  // namespace cathedral::cli
