#include "cli/flags/game_flags.hpp"

#include "notation/moves.hpp"
#include "notation/position_string.hpp"

namespace cathedral::cli {

Flag& describe_rules(Flags& flags, Rules& rules) {
    return flags.add("--rules", "RULES", "A preset and its changes, such as wood,rounds=2 (default: standard)",
                     [&rules](const std::string& text) { rules = parse_rules(text); });
}

Flag& describe_first_mover(Flags& flags, Colour& first_mover) {
    return flags.add("--first", "COLOUR", "Who builds first, dark or light (default: dark)",
                     [&first_mover](const std::string& text) { first_mover = parse_colour(text); });
}

void GameFlags::describe(Flags& flags) {
    describe_rules(flags, rules_);
    describe_first_mover(flags, first_mover_);
    flags.text("--position", "STRING", position_, "Start from this position, which says whose turn it is");
    flags.text("--moves", "MOVES", moves_, "Play these moves first, joined by spaces");
}

Round GameFlags::round() const {
    std::string flag_at_fault = "--position";
    try {
        Round round(position_ ? parse_position(rules_, *position_) : Position(rules_, first_mover_));
        flag_at_fault = "--moves";
        play_moves(round, moves_);
        return round;
    } catch (const InputError& error) {
        throw InputError(flag_at_fault + ": " + error.what());
    }
}

}  // namespace cathedral::cli
