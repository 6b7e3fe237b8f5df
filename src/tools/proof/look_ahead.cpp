#include "tools/proof/look_ahead.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/random.hpp"

namespace cathedral::proof {

namespace {

constexpr std::size_t prospects_kept = 4;
constexpr std::size_t max_compared = 32;
constexpr std::size_t guesses_per_try = 32;
constexpr double nodes_per_guess = 2000;  // early in a round; later ones are quicker

// A try, with guesses at more and more of its replies. A few strong replies often cost more than all the rest, so half
// the guesses go to the strongest, and the others are drawn at random to stand for those that are left.
class Contender {
public:
    Contender(const Position& position, const Goal& goal, const Turn& turn)
        : answer_(code_of(position, turn)), reached_(after(position, answer_)) {
        if (reached_.is_over())
            known_cost_ = goal.is_met_by(reached_) ? 1 : max_guess;
        else
            left_ = replies_in(reached_, goal.winner);
        const std::vector<double> chances = chances_of(reached_, left_);
        std::vector<std::size_t> order(left_.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return chances[a] < chances[b]; });
        std::transform(order.begin(), order.end(), left_.begin(), [codes = left_](std::size_t i) { return codes[i]; });
    }

    void guess_more(Prover& prover, const Goal& goal, std::size_t count) {
        const auto take = [&](std::size_t index) {
            const double cost = expected_cost(prover, after(reached_, left_[index]), goal);
            left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(index));
            known_cost_ += cost;
            return cost;
        };
        for (std::size_t done = 0; done < count / 2 && !left_.empty(); ++done) take(left_.size() - 1);
        double drawn_cost = 0;
        double drawn = 0;
        for (std::size_t done = count / 2; done < count && !left_.empty(); ++done) {
            drawn_cost += take(random_.below(static_cast<int>(left_.size())));
            ++drawn;
        }
        usual_cost_ = drawn_cost / std::max(drawn, 1.0);
    }

    Prospect prospect() const {
        return {answer_, std::min(known_cost_ + usual_cost_ * static_cast<double>(left_.size()), max_guess)};
    }

private:
    TurnCode answer_;
    Position reached_;
    std::vector<TurnCode> left_;  // the replies without a guess, the strongest last
    double known_cost_ = 0;
    double usual_cost_ = 0;
    Random random_{1};
};

}  // namespace

std::vector<Prospect> look_ahead(Prover& prover, const Position& position, const Goal& goal, double nodes,
                                 const jobs::ShouldStop& should_stop) {
    const auto guesses = static_cast<std::size_t>(nodes / nodes_per_guess);
    const std::size_t width = std::min(guesses / guesses_per_try, max_compared);
    const std::vector<Try> tries = prover.tries(position, goal.margin, std::max(width, prospects_kept));
    std::vector<Prospect> prospects;
    if (width < 2) {
        for (const Try& next : tries)
            prospects.push_back({code_of(position, next.turn), std::min(next.nodes, max_guess)});
        return prospects;
    }
    std::vector<Contender> contenders;
    contenders.reserve(tries.size());
    for (const Try& next : tries) contenders.emplace_back(position, goal, next.turn);

    // Each round has the same effort, and drops the costlier half.
    const auto rounds =
        static_cast<std::size_t>(std::bit_width(std::max<std::size_t>(contenders.size() / prospects_kept, 1)));
    for (std::size_t round = 0; round < rounds && !should_stop(); ++round) {
        for (Contender& contender : contenders)
            contender.guess_more(prover, goal, guesses / rounds / contenders.size());
        std::stable_sort(contenders.begin(), contenders.end(), [](const Contender& a, const Contender& b) {
            return a.prospect().nodes < b.prospect().nodes;
        });
        for (const std::size_t kept = std::max(contenders.size() / 2, prospects_kept); contenders.size() > kept;)
            contenders.pop_back();
    }
    prospects.reserve(contenders.size());
    for (const Contender& contender : contenders) prospects.push_back(contender.prospect());
    return prospects;
}

}  // namespace cathedral::proof
