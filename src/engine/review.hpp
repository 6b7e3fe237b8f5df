// What each move of a round lost. Every front end grades moves with these.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "engine/reasons/reason.hpp"
#include "rules/match.hpp"

namespace cathedral {

// How far a player should end the round ahead.
struct Evaluation {
    double margin = 0;
    bool proven = false;  // it is exact, with best play by both
};

// A good move loses less than 1 point, a slip less than 2 and a mistake less than 5.
enum class Grade : std::uint8_t { best, good, slip, mistake, blunder };

std::string_view name_of(Grade grade);

// Figures are from the mover's side, in points of the round's final margin.
struct Judgement {
    Candidate best;
    Grade grade = Grade::best;
    double margin = 0;              // after the move that was played
    double loss = 0;                // to a tenth
    bool proven = false;            // no move beats `best`, and both margins are exact
    std::optional<Comparison> why;  // of a slip or worse, from review_round
};

// Hints and reviews ask this of an engine with this seed, so they agree with each other.
inline constexpr std::uint64_t review_seed = 1;
Request review_request();

// The `lead` that they ask with. A round from a set-up position has no earlier ones, and stands alone.
std::optional<int> review_lead(const Match& match, std::size_t round_index, Colour mover);

// Nothing if the round is not over, and the position's analysis is empty.
std::optional<Evaluation> evaluate(const Position& position, const Analysis& analysis, Colour colour);

// `before` is the position's analysis, and `after` that of the one which the legal turn leaves. Nothing if it needs one
// that is empty. A turn that `before` lists keeps the value given there, and needs no `after`.
std::optional<Judgement> judge(const Position& position, const Turn& turn, const Analysis& before,
                               const Analysis& after);

// Why the turn is a slip or worse. Nothing if it is not, or if either analysis is empty though the round goes on.
std::optional<Comparison> explain(const Position& position, const Turn& turn, const Analysis& before,
                                  const Analysis& after);

// One for each turn of the match's round. `on_judged` is called after each.
std::vector<Judgement> review_round(Engine& engine, const Request& effort, const Match& match, std::size_t round_index,
                                    const std::function<void()>& on_judged);

}  // namespace cathedral
