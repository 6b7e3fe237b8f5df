// Shorthand for tests that spell out one position.
#pragma once

#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "notation/moves.hpp"

namespace cathedral::test {

// The cathedral, out of the way of the top left corner where most examples are built.
inline const std::string far_cathedral = "g2,g3,f4,g4,h4,g5 ";

// Dark's a6,b6,b7 would leave both Light's bridge and the cathedral alone in an area.
inline const std::string before_the_fall = far_cathedral + "b8,c8,c9,d9,d10 a8,a9,a10 ";

inline Position after(std::string_view rules, std::string_view moves) {
    Round round(Position(parse_rules(rules)));
    play_moves(round, moves);
    return round.position();
}

// The message of the InputError that the call throws, or "accepted".
template <class Call>
std::string error_from(Call call) {
    try {
        call();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace cathedral::test
