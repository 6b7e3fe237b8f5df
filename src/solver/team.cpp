#include "solver/team.hpp"

#include <algorithm>

#include "solver/turns.hpp"

namespace cathedral::solver {

namespace {

// Starting a thread costs about as much as a hundred nodes.
constexpr std::uint64_t nodes_alone = 1000;

int usable_threads([[maybe_unused]] int threads) {
#if defined(__EMSCRIPTEN__)
    return 1;
#else
    return std::max(threads, 1);
#endif
}

// A quarter of the memory is kept for each thread's packings and stack of moves. Larger caches save no time.
std::size_t private_bytes(std::size_t bytes, int threads) {
    return std::min<std::size_t>(bytes / 4 / usable_threads(threads), std::size_t{2} << 20);
}

}  // namespace

Team::Team(std::size_t bytes, int threads)
    : table_(bytes - private_bytes(bytes, threads) * usable_threads(threads)),
      busy_(usable_threads(threads) > 1 ? std::make_unique<BusyMoves>() : nullptr),
      helper_limits_{.should_stop = [this] { return dismissed_.load(std::memory_order_relaxed); }} {
    searches_.resize(usable_threads(threads));
    for (auto& position_search : searches_)
        position_search = std::make_unique<PositionSearch>(table_, busy_.get(), private_bytes(bytes, threads) / 2);
}

std::uint64_t Team::nodes() const {
    std::uint64_t total = 0;
    for (const auto& position_search : searches_) total += position_search->budget().nodes();
    return total;
}

void Team::start(const SolveLimits& limits) {
    if (searches_.size() == 1) {
        leader().start(limits);
        return;
    }
    leader_limits_.nodes = limits.nodes;
    leader_limits_.should_stop = [this, &limits] {
        call_helpers_if_due();
        return limits.should_stop && limits.should_stop();
    };
    leader().start(leader_limits_);
}

std::optional<bool> Team::reaches(const Position& position, const std::optional<Endgame>& game, int target) {
    if (leader().budget().stopped()) return std::nullopt;
    const Question question{position, game, target, leader().budget().nodes() + nodes_alone};
    question_ = &question;
    bool reached = false;
    try {
        reached = leader().reaches(position, game, target);
    } catch (...) {
        dismiss_helpers();
        throw;
    }
    dismiss_helpers();
    return leader().budget().stopped() ? std::nullopt : std::optional(reached);
}

std::optional<bool> Team::turn_reaches(const Position& position, const Turn& turn, int target) {
    if (leader().budget().stopped()) return std::nullopt;
    const Successor next(position, turn);
    const std::optional<bool> answer = reaches(next.position, leader().cut_down(next.position), next.target(target));
    return answer ? std::optional(next.reached(*answer)) : std::nullopt;
}

// Helpers only fill the table: the leader finds their answers there.
void Team::call_helpers_if_due() {
    if (question_ == nullptr || !helpers_.empty() || leader().budget().nodes() < question_->call_helpers_at) return;
    dismissed_ = false;
    for (std::size_t index = 1; index < searches_.size(); ++index) {
        helpers_.emplace_back([this, index, question = *question_] {
            searches_[index]->start(helper_limits_);
            searches_[index]->reaches(question.position, question.game, question.target);
        });
    }
}

void Team::dismiss_helpers() {
    question_ = nullptr;
    if (helpers_.empty()) return;
    dismissed_ = true;
    for (std::thread& helper : helpers_) helper.join();
    helpers_.clear();
}

}  // namespace cathedral::solver
