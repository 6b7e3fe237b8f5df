// The numbers that share out the work. None can change an answer. Costs are natural logarithms of effort.
#pragma once

namespace cathedral::prover::tuning {

// How many of the winner's moves get a rough cost, and how many of those a careful one. Both grow with the cost.
inline constexpr float fewest_rough = 6;
inline constexpr float fewest_careful = 2;
inline constexpr float care_from = 2;
inline constexpr float care_growth = 0.55F;
inline constexpr float most_care = 100;

// In the real game, more moves are looked for each time that the cheapest has grown this much dearer. Guesses have
// proved too low there, so those for the new moves are raised.
inline constexpr float disappointment = 3;
inline constexpr float second_thought = 1.5F;

// How many earlier proofs are looked through, for how many moves to add to those.
inline constexpr int most_precedents = 48;
inline constexpr int most_hints = 8;

// Above this cost, some replies are looked at before any is answered.
inline constexpr float probe_from = 4;
inline constexpr int probes = 5;
inline constexpr float beyond_probes = 0.7F;

// Above this cost, two of the winner's moves are probed before any is tried, and more as it grows.
inline constexpr float scout_from = 7;
inline constexpr float scout_growth = 0.7F;
inline constexpr float prior = 0.3F;

// A square claimed counts for this much beside the network's logit.
inline constexpr float claim_weight = 0.3F;

// An option is kept until it looks this much dearer than the next. Without it the search would only ever switch.
inline constexpr float patience = 0.8F;

// Answering every reply costs this much more than answering the hardest.
inline constexpr float all_shadows = 1.1F;
inline constexpr float all_replies = 1.5F;

// A shadow answers many replies at once, so it is worth this much more.
inline constexpr float shadow_bonus = 3;
inline constexpr float exchange_bonus = 1;  // where the caller may not ask about the others

// A plane through the exact solver's costs, by open squares and by how far the margin is from the engine's estimate.
// It is steeper than they are, as are the learned costs that it competes with.
inline constexpr float exact_per_square = 0.5F;
inline constexpr float exact_per_point = 0.6F;
inline constexpr float exact_most_points = 7;
inline constexpr float exact_less = 9.9F;

// Refuting a poor try proves nothing, so each point by which the winner is likely to fall short adds this much.
inline constexpr float exact_per_point_behind = 1.5F;

// Below these costs, a method is not worth a guess at its own.
inline constexpr float least_exact = 1;
inline constexpr float least_real = 4;
inline constexpr float least_rated = 3;

// What makes a shadow hard to answer.
inline constexpr int per_logit = 3;
inline constexpr int per_open_square = 8;
inline constexpr int per_open_neighbour = 2;
inline constexpr int for_touching = 4;
inline constexpr int per_zone_square = 2;
inline constexpr int per_answer_square = 2;

}  // namespace cathedral::prover::tuning
