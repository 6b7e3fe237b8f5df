#include "solver/teamwork.hpp"

#include <algorithm>
#include <utility>

namespace cathedral::solver {

namespace {

constexpr std::uint64_t nodes_between_checks = 64;

}  // namespace

void Teamwork::push(Key key, int target) {
    path_.push_back({key, target});
    if (budget_.nodes() < next_check_ || budget_.stopped()) return;
    next_check_ = budget_.nodes() + nodes_between_checks;
    for (std::size_t depth = 0; depth < std::min(path_.size() - 1, max_shared_depth) && !proof_; ++depth) {
        proof_ = table_.probe(path_[depth].key, path_[depth].target).proof;
        proven_depth_ = depth;
    }
    if (proof_) budget_.interrupt();
}

std::optional<Proof> Teamwork::pop() {
    path_.pop_back();
    if (!proof_ || path_.size() != proven_depth_) return std::nullopt;
    budget_.resume();
    return std::exchange(proof_, std::nullopt);
}

}  // namespace cathedral::solver
