// A match with its players: the computer's moves, hints and takebacks. It neither reads nor prints.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cli/play/narration.hpp"
#include "engine/engine.hpp"

namespace cathedral::cli {

struct Opponent {
    Colour colour;
    std::string name;
    Request effort;
};

class Game {
public:
    // With no opponent, two people play.
    Game(const Match& match, std::optional<Opponent> computer, const EngineOptions& options);

    const Match& match() const { return match_; }

    const Position& position() const { return match_.position(); }

    const std::optional<Opponent>& computer() const { return computer_; }

    bool is_computers_turn() const {
        return !match_.is_over() && computer_ && position().to_move() == computer_->colour;
    }

    // What has happened since the last call.
    Lines take_news();

    // The computer plays whatever turn this gives it, and chooses for itself only where it gives none.
    void guide_computer(std::function<std::optional<Turn>(const Position&)> guide) { guide_ = std::move(guide); }

    void let_computer_move();
    void start_next_round();

    // What a person does. undo() takes back one of these, with all that followed from it.
    void play(const Turn& turn);
    void resign();
    void build_out();
    void rematch();
    bool undo();

    void set_level(int level);

    // The same each time for the same position.
    Candidate hint() const;

private:
    Request with_lead(Request request) const;
    void apply(const Turn& turn);
    void report(const Lines& lines);

    Match match_;
    std::optional<Opponent> computer_;
    Engine engine_;
    std::function<std::optional<Turn>(const Position&)> guide_;
    std::vector<Match> earlier_;
    Lines news_;
};

// The computer at one of its levels. Throws InputError for a level that doesn't exist.
Opponent opponent_at_level(Colour colour, int level);

}  // namespace cathedral::cli
