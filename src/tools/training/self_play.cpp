// A position has up to 1,800 moves and self-play can afford about a hundred playouts. So the root draws a few moves by
// their priors and halves them until one is left, after Danihelka et al., "Policy improvement by planning with Gumbel".
#include "tools/training/self_play.hpp"

#include <algorithm>
#include <vector>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "engine/search/playout.hpp"
#include "engine/search/walker.hpp"
#include "rules/random_move.hpp"

namespace cathedral::training {

namespace {

// The target policy is prior^prior_exponent * exp(margin / points_per_logit). Forgetting part of the prior stops it
// from narrowing to one move, which would leave the search nothing to compare.
constexpr float prior_exponent = 0.65F;
constexpr float points_per_logit = 0.7F;

// A search meets many positions after poor moves, so the network has to see some.
constexpr float stray_chance = 0.07F;
constexpr float stray_temperature = 2.5F;

// How much of a position's target comes from the next position's rather than from its own search.
constexpr float margin_lookahead = 0.6F;
constexpr float result_lookahead = 0.95F;

// Enough for the positions of one search.
constexpr std::size_t cache_bytes = std::size_t{1} << 19;

// The cathedral is mostly placed at random, and the last moves are easy.
bool needs_care(const Position& position) {
    return count(position.open_ground()) > 10 && !position.cathedral_due() && !position.is_settled();
}

struct RootMove {
    Move move;
    float logit;
    float noise;
    Position after;
    NodeId node;
    float margin = 0;
};

// Mostly the standard game, and enough of every option to play it well.
Rules draw_rules(Random& random) {
    const int draw = random.below(100);
    if (draw < 84) return {};
    if (draw < 88) return parse_rules("balanced");
    if (draw < 92) return parse_rules("wood");
    while (true) {
        Rules rules;
        for (const Option& option : rule_options())
            if (random.below(2) == 0) option.set(rules, random.below(static_cast<int>(option.values.size())));
        try {
            check_playable(rules);
            return rules;
        } catch (const InputError&) {
            continue;
        }
    }
}

class SelfPlayer {
public:
    SelfPlayer(const network::Weights& weights, std::uint64_t seed, int playouts, const Tuning& tuning)
        : random_(seed),
          playouts_(playouts),
          evaluator_(weights, cache_bytes),
          graph_(Graph::bytes_for(2 * static_cast<std::uint64_t>(playouts), static_cast<std::size_t>(tuning.width))),
          walker_(graph_, evaluator_, tuning, Goal{}) {}

    PlayedRound play() {
        PlayedRound round;
        round.rules = draw_rules(random_);
        Position position(round.rules);
        std::vector<Colour> movers;
        std::vector<bool> strayed;
        while (!position.is_over() && round.length < max_round_length) {
            Example& example = round.examples[round.length++] =
                search(position, playouts_ / (needs_care(position) ? 1 : 3));
            const bool random_cathedral = position.cathedral_due() && random_.below(4) != 0;
            const bool strays = random_cathedral || (!position.is_settled() && random_.fraction() < stray_chance);
            strayed.push_back(strays);
            if (strays)
                example.played = random_cathedral ? random_move(position, random_)
                                                  : draw_move(position, evaluator_, stray_temperature, random_);
            movers.push_back(position.mover());
            position.play(example.played);
        }
        for (const Colour colour : both_colours)
            round.final_ground[colour] = position.buildings(colour) | position.territory(colour);

        auto margin = static_cast<float>(position.margin(dark));
        float result = margin;
        for (int ply = round.length - 1; ply >= 0; --ply) {
            Example& example = round.examples[ply];
            const float sign = sign_of(movers[ply]);
            const float searched = sign * example.margin;
            // What followed a stray move says nothing about the position before it.
            result = strayed[ply] ? searched + result - margin : searched + result_lookahead * (result - searched);
            margin = strayed[ply] ? searched : searched + margin_lookahead * (margin - searched);
            example.margin = sign * margin;
            example.result = sign * result;
        }
        return round;
    }

private:
    // Also gives the noisy logit that a move had to beat.
    std::vector<RootMove> draw_root_moves(const Position& position, float& threshold) {
        const std::span<RatedMove> moves = evaluator_.rate_moves(position);
        const std::vector<RatedMove> by_id(moves.begin(), moves.end());
        for (RatedMove& rated : moves) rated.logit += gumbel_noise(random_.fraction());
        const std::size_t wanted = position.is_settled() ? 6 : max_rated_moves;
        const std::span<RatedMove> drawn = keep_best(moves, wanted + 1);
        threshold = drawn.size() > wanted ? drawn.back().logit : -1000;
        std::vector<RootMove> root_moves;
        for (const RatedMove& noisy : drawn.first(std::min(wanted, drawn.size()))) {
            const float logit = std::partition_point(by_id.begin(), by_id.end(), [&](const RatedMove& rated) {
                                    return rated.move < noisy.move;
                                })->logit;
            Position after = position;
            after.play(noisy.move);
            root_moves.push_back({noisy.move, logit, noisy.logit - logit, after, walker_.node_for(after)});
        }
        return root_moves;
    }

    Example search(const Position& position, int budget) {
        graph_.clear();
        float threshold = 0;
        std::vector<RootMove> root_moves = draw_root_moves(position, threshold);
        const float per_logit = points_per_logit * (position.rules().scoring == Scoring::squares ? 1 : 0.35F);
        const auto rank = [&](std::size_t alive, float prior_weight) {
            for (std::size_t i = 0; i < alive; ++i)
                root_moves[i].margin = Goal{}.worth(graph_[root_moves[i].node].value(), position.mover());
            const auto score = [&](const RootMove& c) {
                return c.margin / per_logit + prior_weight * (c.logit + c.noise);
            };
            std::stable_sort(root_moves.begin(), root_moves.begin() + static_cast<std::ptrdiff_t>(alive),
                             [&](const RootMove& a, const RootMove& b) { return score(a) > score(b); });
        };
        std::size_t alive = root_moves.size();
        for (const std::size_t survivors : {8, 4, 2}) {
            rank(alive, 0.4F);
            alive = std::min(alive, survivors);
            for (std::size_t i = 0; i < alive && alive > 1; ++i)
                for (std::size_t n = 0; n < budget / 3 / survivors; ++n)
                    walker_.play_out(root_moves[i].after, root_moves[i].node);
        }
        rank(alive, 0.15F);
        Example example{
            .played = root_moves[0].move, .is_sample = root_moves.size() > 1, .margin = root_moves[0].margin};
        set_policy_target(example, root_moves, threshold, per_logit);
        return example;
    }

    static void set_policy_target(Example& example, const std::vector<RootMove>& root_moves, float threshold,
                                  float per_logit) {
        std::vector<float> logs;
        for (const RootMove& root_move : root_moves) {
            // A move that was unlikely to be drawn stands in for the many like it that weren't.
            const float odds = portable_exp(root_move.logit - threshold);
            const float drawn_chance = std::max(1 - portable_exp(-odds), 0.02F);
            // A move that dropped out early may only look better than the winner, for want of search.
            const float margin = std::min(root_move.margin, root_moves[0].margin);
            logs.push_back(prior_exponent * root_move.logit + margin / per_logit - portable_log(drawn_chance));
        }
        const float top = *std::max_element(logs.begin(), logs.end());
        float total = 0;
        for (float& entry : logs) total += entry = portable_exp(entry - top);
        example.rated_count = static_cast<std::uint8_t>(root_moves.size());
        for (std::size_t i = 0; i < root_moves.size(); ++i) {
            example.rated[i] = root_moves[i].move;
            example.shares[i] = static_cast<std::uint16_t>(65535 * (logs[i] / total));
        }
    }

    Random random_;
    int playouts_;
    Evaluator evaluator_;
    Graph graph_;
    Walker walker_;
};

}  // namespace

PlayedRound play_round(const network::Weights& weights, std::uint64_t seed, int playouts, const Tuning& tuning) {
    return SelfPlayer(weights, seed, playouts, tuning).play();
}

}  // namespace cathedral::training
