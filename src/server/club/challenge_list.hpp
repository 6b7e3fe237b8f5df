#pragma once

#include <list>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/game/game.hpp"

namespace cathedral::server {

// The open challenges, newest first. Beyond its capacity the oldest drops off, so that no flood of them costs more
// memory or time, or keeps a newcomer from being listed. A game must outlive its place here.
class ChallengeList {
public:
    explicit ChallengeList(std::size_t capacity) : capacity_(capacity) {}

    bool contains(const Game& game) const { return places_.contains(&game); }

    // One that is there already keeps its place.
    void add(const Game& game);
    void remove(const Game& game);

    // For when a name in it may have changed.
    void rewrite() { text_.reset(); }

    // The newest of them, as message::challenge_list writes them. It is written once for each change.
    const std::string& text();

private:
    std::size_t capacity_;
    std::list<const Game*> games_;
    std::unordered_map<const Game*, std::list<const Game*>::iterator> places_;
    std::optional<std::string> text_;
};

}  // namespace cathedral::server
