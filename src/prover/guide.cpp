#include "prover/guide.hpp"

#include <algorithm>
#include <functional>

namespace cathedral::prover {

namespace {

constexpr float lowest_logit = -20;
constexpr std::size_t network_cache_bytes = std::size_t{128} << 10;
constexpr std::size_t finishing_tries = 6;

std::uint64_t id_of(solver::Key key, std::uint16_t option) { return scramble(key.check + option); }

// Sorts by rank, lowest first, and then by index.
std::uint32_t ranked(float rank, std::size_t index) {
    return static_cast<std::uint32_t>((rank + 128) * 256) << 12 | static_cast<std::uint32_t>(index);
}

std::size_t index_in(std::uint32_t ranked) { return ranked & 0xfffU; }

std::span<RatedMove> below_the_best(std::span<RatedMove> rated) {
    float best = rated.front().logit;
    for (const RatedMove each : rated) best = std::max(best, each.logit);
    for (RatedMove& each : rated) each.logit = std::max(each.logit - best, lowest_logit);
    return rated;
}

}  // namespace

float lead_in(const Position& position, float margin, Colour winner, int target) {
    return std::clamp((position.mover() == winner ? margin : -margin) - static_cast<float>(target), -15.F, 30.F);
}

float cost_to_solve(const Position& position, float lead) {
    const auto open = static_cast<float>(count(position.open_ground()));
    return std::max(tuning::exact_per_square * open -
                        tuning::exact_per_point * std::min(lead, tuning::exact_most_points) - tuning::exact_less,
                    0.F);
}

Guide::Guide(std::size_t bytes, const GuideSettings& settings, solver::Budget& budget)
    : settings_(settings),
      budget_(budget),
      for_winner_(*settings.model->for_winner, network_cache_bytes),
      for_loser_(*settings.model->for_loser, network_cache_bytes),
      precedents_(bytes) {}

void Guide::list_moves(const RelaxedGame& game) {
    // Early on, a small building is of use only to close something.
    const bool is_early = game.loose() == 0 && count(game.open()) > 35 && (game.supply().kinds() & large_kinds) != 0;
    budget_.spend_nodes(4);
    listed_.clear();
    game.winner_moves().for_each([&](Move move) {
        const int claimed = count(game.claims_of(move.squares()).territory);
        if (claimed > 0 || move.size() >= 4 || !is_early) listed_.emplace_back(move, claimed);
    });
}

std::span<const Move> Guide::finishing_moves(const RelaxedGame& game) {
    // The most that a move can gain besides its own squares and its claims.
    const int windfall = 2 * count(game.loose()) + count(game.pockets() | game.cathedral()) + 2;
    const int most_spare = game.spare_points() + windfall;
    const int least_unhoused = game.supply().squares() - count(game.home() | game.pockets());
    ranked_.clear();
    for (std::size_t index = 0; index < listed_.size(); ++index) {
        const auto [move, claimed] = listed_[index];
        const int gain = move.size() + claimed;
        if (most_spare + gain < std::max(least_unhoused - gain, 0)) continue;
        RelaxedGame next = game;
        next.build(move, claimed == 0 ? Claims() : game.claims_of(move.squares()));
        const int spare = next.spare_points();
        if (spare >= std::max(next.supply().squares() - count(next.home()), 0))
            ranked_.push_back(ranked(static_cast<float>(move.size()) / 2 - static_cast<float>(spare), index));
    }
    const std::span<std::uint32_t> best = std::span(ranked_).first(std::min(ranked_.size(), finishing_tries));
    std::partial_sort(ranked_.begin(), ranked_.begin() + std::ssize(best), ranked_.end());
    finishing_.clear();
    for (const std::uint32_t each : best) finishing_.push_back(listed_[index_in(each)].first);
    return finishing_;
}

std::uint8_t Guide::propose(Method method, solver::Key key, const RelaxedGame& game, const Position& example,
                            std::span<Option> options, std::uint8_t known, float stake) {
    if (listed_.empty() || example.to_move() != game.winner()) return known;
    const bool is_real = method == Method::real;
    const float lead = lead_in(example, for_winner_.estimate(example).margin, game.winner(), game.target());
    const std::span<RatedMove> rated = below_the_best(for_winner_.rate_moves(example));
    const std::span<const Hint> hints = precedents_.hints_for(game);
    rank_by_policy(rated);
    candidates_.clear();
    features_.clear();
    for (const Hint& hint : hints) {
        const auto found = std::lower_bound(rated.begin(), rated.end(), hint.move,
                                            [](RatedMove each, Move move) { return each.move < move; });
        if (found != rated.end() && found->move == hint.move)
            add_candidate(game, example, hint.move, {is_real, found->logit, lead, 0, hint});
    }
    const auto add_more = [&](float wanted) {
        const std::size_t kept = ranked_.size() - std::min(static_cast<std::size_t>(wanted), ranked_.size());
        std::nth_element(ranked_.begin(), ranked_.begin() + static_cast<std::ptrdiff_t>(kept), ranked_.end(),
                         std::greater());
        for (; ranked_.size() > kept; ranked_.pop_back()) {
            const RatedMove next = rated[index_in(ranked_.back())];
            if (std::none_of(hints.begin(), hints.end(), [&](const Hint& hint) { return hint.move == next.move; }))
                add_candidate(game, example, next.move, {is_real, next.logit, lead});
        }
    };
    add_more(tuning::fewest_rough);

    // The dearer the proof, the more a better move would save.
    float cheapest = dearest;
    for (const Candidate& each : candidates_) cheapest = std::min(cheapest, each.cost);
    const float care = std::clamp(portable_exp((std::max(cheapest, stake) - tuning::care_from) * tuning::care_growth),
                                  1.F, tuning::most_care);
    add_more(tuning::fewest_rough * (care - 1));
    for (const Option& option : options.first(known))
        std::erase_if(candidates_, [&](const Candidate& each) { return each.move.id() == option.id; });
    keep_cheapest(static_cast<std::size_t>(tuning::fewest_careful * care));

    for (Candidate& each : candidates_) {
        Guess guess{example, features_[each.features], game.winner(), game.target()};
        guess.position.play(each.move);
        each.cost = careful_cost(id_of(key, static_cast<std::uint16_t>(each.move.id())), guess);
    }
    budget_.spend_nodes(4 + features_.size() / 4 + 2 * candidates_.size());
    if (settings_.observer != nullptr && known == 0)
        settings_.observer->compared_tries(example, std::vector<CostedMove>(candidates_.begin(), candidates_.end()));
    keep_cheapest(options.size() - known);
    std::uint8_t size = known;
    for (const Candidate& each : candidates_)
        options[size++] = {each.cost, 0, static_cast<std::uint16_t>(each.move.id())};
    return size;
}

// Fills ranked_ with the listed moves' places in `rated`.
void Guide::rank_by_policy(std::span<const RatedMove> rated) {
    ranked_.clear();
    auto rating = rated.begin();
    for (const auto& [move, claimed] : listed_) {
        while (rating != rated.end() && rating->move < move) ++rating;
        if (rating == rated.end() || rating->move != move) continue;
        const float rank = -rating->logit - tuning::claim_weight * static_cast<float>(claimed);
        ranked_.push_back(ranked(rank, static_cast<std::size_t>(rating - rated.begin())));
    }
}

void Guide::add_candidate(const RelaxedGame& game, const Position& example, Move move, Clues clues) {
    const Claims claims = game.claims_of(move.squares());
    clues.claimed = static_cast<float>(count(claims.territory));
    clues.setback = precedents_.setback_of(game, move, clues.is_real);
    RelaxedGame next = game;
    next.build(move, claims);
    features_.push_back(quick_features_of(next, example, clues));
    candidates_.push_back({{move, settings_.model->rough(features_.back())}, features_.size() - 1});
    candidates_.back().cost += noise(scramble(budget_.nodes()) + static_cast<std::uint64_t>(move.id()));
}

float Guide::exact_cost(const Position& position, Colour winner, int margin) {
    if (!settings_.solves_exactly) return hopeless;
    budget_.spend_nodes(2);
    const float lead = evaluator_for(position, winner).estimate(position).margin + 0.5F - static_cast<float>(margin);
    const float behind = std::max(position.mover() == winner ? -lead : lead, 0.F);
    return std::min(cost_to_solve(position, std::abs(lead)) + tuning::exact_per_point_behind * behind, dearest);
}

void Guide::review(Method method, solver::Key key, const RelaxedGame& game, const Option& option, Evidence evidence) {
    if (evidence != Evidence::proven)
        precedents_.add_failure(game, Move::from_id(option.id), method == Method::real, std::min(option.cost, dearest));
    if (settings_.observer != nullptr) settings_.observer->measured(id_of(key, option.id), option.cost, evidence);
}

void Guide::review_replies(const Position& position, std::span<const CostedMove> replies) const {
    if (settings_.observer == nullptr) return;
    std::vector<CostedMove> legal;
    std::copy_if(replies.begin(), replies.end(), std::back_inserter(legal),
                 [&](const CostedMove& reply) { return position.is_legal(reply.move); });
    settings_.observer->compared_replies(position, legal);
}

std::span<RatedMove> Guide::rate_replies(const Position& position) {
    return below_the_best(for_loser_.rate_moves(position));
}

void Guide::keep_cheapest(std::size_t count) {
    const auto kept = candidates_.begin() + static_cast<std::ptrdiff_t>(std::min(count, candidates_.size()));
    std::partial_sort(candidates_.begin(), kept, candidates_.end(), [](const Candidate& a, const Candidate& b) {
        return a.cost != b.cost ? a.cost < b.cost : a.move < b.move;
    });
    candidates_.erase(kept, candidates_.end());
}

Evaluator& Guide::evaluator_for(const Position& position, Colour winner) {
    return position.mover() == winner ? for_winner_ : for_loser_;
}

float Guide::careful_cost(std::uint64_t id, const Guess& guess) {
    const Position& position = guess.position;
    if (position.is_over()) return position.margin(guess.winner) >= guess.target ? 0 : dearest;
    const float lead = lead_in(position, for_loser_.estimate(position).margin, guess.winner, guess.target);
    const float cost =
        settings_.model->careful(features_of(guess.quick, lead, guess.target, for_loser_.head_of(position)));
    if (settings_.observer != nullptr) settings_.observer->guessed(id, guess, cost);
    return std::clamp(cost + noise(id), 0.F, dearest);
}

// The same for the same thing, in whatever order things come.
float Guide::noise(std::uint64_t id) const {
    return settings_.noise == 0 ? 0 : settings_.noise * (1 - gumbel_noise(Random(settings_.seed + id).fraction()));
}

}  // namespace cathedral::prover
