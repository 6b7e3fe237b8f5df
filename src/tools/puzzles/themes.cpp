#include "tools/puzzles/themes.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral::puzzles {

namespace {

// Less is claimed in passing by a great many moves.
constexpr int min_sealed = 3;

bool captures(const Position& position, Move move) { return position.claims_of(move).captured != 0; }

bool seals(const Position& position, Move move) {
    return count(position.claims_of(move).territory & position.open_ground()) >= min_sealed;
}

// The pieces that this player could capture with one move, whoever's turn it is.
Bitboard within_reach(const Position& position, Colour colour) {
    if (!position.can_build(colour)) return 0;
    const Position turn = position.mover() == colour ? position : with_turn_passed(position);
    Bitboard pieces = 0;
    turn.legal_moves().for_each([&](Move move) { pieces |= turn.claims_of(move).captured; });
    return pieces;
}

template <class Test>
bool any_move(const Position& position, Test&& test) {
    bool found = false;
    position.legal_moves().for_each([&](Move move) { found = found || test(move); });
    return found;
}

template <class Test>
bool every_best(const Step& step, Test&& test) {
    return std::all_of(step.choices.begin(), step.choices.end(),
                       [&](const Choice& choice) { return choice.loss > 0 || test(choice); });
}

bool always_captures(const Steps& steps, const Step& step) {
    return every_best(step, [&](const Choice& choice) {
        return captures(step.position, choice.move) || (choice.next && always_captures(steps, steps[*choice.next]));
    });
}

bool escapes(const Step& step) {
    const Colour player = step.position.mover();
    const Bitboard threatened = in_danger(step.position, player);
    return threatened != 0 && every_best(step, [&](const Choice& choice) {
               return (in_danger(after(step.position, choice.move), player) & threatened) == 0;
           });
}

}  // namespace

Position with_turn_passed(const Position& position) {
    assert(position.can_build(opponent(position.mover())));
    Setup setup = position.setup();
    setup.to_move = opponent(position.mover());
    return {position.rules(), setup};
}

Bitboard in_danger(const Position& position, Colour colour) {
    return within_reach(position, opponent(colour)) & position.buildings(colour);
}

bool might_have(Theme theme, const Position& position) {
    const Colour player = position.mover();
    switch (theme) {
        case Theme::capture:
            return any_move(position, [&](Move move) {
                return captures(position, move) || within_reach(after(position, move), player) != 0;
            });
        case Theme::seal:
            return any_move(position, [&](Move move) { return seals(position, move); });
        case Theme::escape:
            return in_danger(position, player) != 0;
        case Theme::pack:
            break;
    }
    return position.is_settled();
}

std::optional<Theme> theme_of(const Steps& steps) {
    const Step& first = steps.front();
    if (first.position.is_settled()) return Theme::pack;
    if (always_captures(steps, first)) return Theme::capture;
    if (escapes(first)) return Theme::escape;
    const auto only_seals = [&](const Choice& choice) {
        return seals(first.position, choice.move) && !captures(first.position, choice.move);
    };
    return every_best(first, only_seals) ? std::optional(Theme::seal) : std::nullopt;
}

bool is_threat_real(const Step& step) {
    const Bitboard threatened = in_danger(step.position, step.position.mover());
    const auto falls = [&](const Choice& choice) {
        return !choice.replies.empty() &&
               (after(step.position, choice.move).claims_of(choice.replies.front()).captured & threatened) != 0;
    };
    return 3 * std::count_if(step.choices.begin(), step.choices.end(), falls) >= std::ssize(step.choices);
}

}  // namespace cathedral::puzzles
