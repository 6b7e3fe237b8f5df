// The flags that say which game is meant, the same for every subcommand.
#pragma once

#include <optional>
#include <string>

#include "cli/flags/flags.hpp"
#include "rules/match.hpp"

namespace cathedral::cli {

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
