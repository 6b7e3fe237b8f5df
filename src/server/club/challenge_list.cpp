#include "server/club/challenge_list.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "server/protocol/messages.hpp"

namespace cathedral::server {

namespace {

constexpr std::size_t max_challenges_shown = 100;

}  // namespace

void ChallengeList::add(const Game& game) {
    assert(game.terms().listed && game.is_waiting());
    if (contains(game)) return;
    games_.push_front(&game);
    places_.emplace(&game, games_.begin());
    text_.reset();
    if (games_.size() > capacity_) remove(*games_.back());
}

void ChallengeList::remove(const Game& game) {
    const auto place = places_.find(&game);
    if (place == places_.end()) return;
    games_.erase(place->second);
    places_.erase(place);
    text_.reset();
}

const std::string& ChallengeList::text() {
    if (!text_) {
        std::vector<const Game*> shown(std::min(games_.size(), max_challenges_shown));
        std::copy_n(games_.begin(), shown.size(), shown.begin());
        text_ = message::challenge_list(shown);
    }
    return *text_;
}

}  // namespace cathedral::server
