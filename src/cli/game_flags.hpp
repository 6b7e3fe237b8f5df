// The flags that say which game is meant, the same for every subcommand.
#pragma once

#include <optional>
#include <string>

#include "cli/flags.hpp"
#include "rules/round.hpp"

namespace cathedral::cli {

// No match gives a larger one.
inline constexpr int greatest_lead = squares_per_player * most_rounds;

// --rules
Flag& describe_rules(Flags& flags, Rules& rules);

// --first
Flag& describe_first_mover(Flags& flags, Colour& first_mover);

// --rules, --first, --position and --moves.
class GameFlags {
public:
    void describe(Flags& flags);

    // The moves played from the starting position. Throws InputError.
    Round round() const;

    const Rules& rules() const { return rules_; }

    Colour first_mover() const { return first_mover_; }

private:
    Rules rules_;
    Colour first_mover_ = dark;
    std::optional<std::string> position_;
    std::string moves_;
};

}  // namespace cathedral::cli
