#pragma once

#include <string_view>

#include "server/club/call.hpp"
#include "server/club/http_call.hpp"
#include "server/protocol/fields.hpp"

namespace cathedral::server {

// A part of the server that answers some types of request. All of this is called on the main thread.
class Service {
public:
    Service() = default;
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    virtual ~Service() = default;

    // False if it doesn't know the type. It may throw Refused in place of a reply. The fields last only for this call.
    virtual bool answer(const Call& call, std::string_view type, const Fields& fields) = 0;

    // Likewise for a GET or a POST under /api/.
    virtual bool answer_http(const HttpCall& /*call*/) { return false; }

    // After its `hello`.
    virtual void enter(Client& /*client*/) {}

    // It is no longer among the club's connections, though a call of its own may still be under way.
    virtual void leave(Client& /*client*/) {}

    // Several times a second, until the server begins to stop.
    virtual void tick() {}

    // Once the change is on the disk. The events from that index on are new: all in a new game, and none after a claim.
    virtual void on_game_changed(const Game& /*game*/, std::size_t /*first_new_event*/) {}

    // It was never played, and has been deleted.
    virtual void on_game_expired(const Game& /*game*/) {}

    // The player was renamed, barred or deleted, and the database says which.
    virtual void on_player_changed(PlayerKey /*player*/) {}
};

}  // namespace cathedral::server
