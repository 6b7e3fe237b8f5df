#include "rl/targets.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/engine.hpp"
#include "rl/episode.hpp"

namespace cathedral::rl {

namespace {

constexpr int policy_width = 32;

// The shares of the playouts, or equal shares for the moves that are proven best. Sparing a piece has no action of its
// own, so such a turn counts for its move.
std::vector<Share> policy_of(const Analysis& analysis) {
    const Candidate& best = analysis.candidates.front();
    std::vector<Share> policy;
    float total = 0;
    for (const Candidate& candidate : analysis.candidates) {
        const bool is_best = &candidate == &best || (candidate.proven && candidate.margin == best.margin);
        const std::uint64_t least = is_best ? 1 : 0;
        const auto weight = static_cast<float>(analysis.solved ? least : std::max(candidate.playouts, least));
        if (weight > 0) policy.push_back({candidate.turn.move, weight});
        total += weight;
    }
    for (Share& entry : policy) entry.share /= total;
    return policy;
}

Move draw_from(const std::vector<Share>& policy, Random& random) {
    float left = random.fraction();
    for (const Share& entry : policy) {
        left -= entry.share;
        if (left < 0) return entry.move;
    }
    return policy.front().move;
}

}  // namespace

std::vector<Target> self_play_round(const Position& start, const SelfPlaySettings& settings, std::uint64_t number,
                                    const std::function<bool()>& should_stop) {
    check_start(start);
    Random random(scramble(settings.seed) + number);
    Engine engine({.seed = random.next()});
    const Request request{.playouts = settings.playouts, .lines = policy_width, .should_stop = should_stop};
    std::vector<Target> targets;
    Position position = start;
    while (!position.is_over()) {
        const std::vector<Share> policy = policy_of(engine.analyze(position, request));
        if (should_stop()) return {};
        const bool is_sampled = std::ssize(targets) < settings.sampled_moves;
        targets.push_back({position, policy, is_sampled ? draw_from(policy, random) : policy.front().move});
        position.play(targets.back().played);
    }
    for (Target& target : targets) {
        target.value = reward(position, target.position.mover());
        target.margin = episode_margin(position, target.position.mover());
    }
    return targets;
}

}  // namespace cathedral::rl
