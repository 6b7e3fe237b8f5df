#include "server/club/call.hpp"

#include "server/club/room.hpp"
#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"

namespace cathedral::server {

Refused signed_out() { return {Code::signed_out, Problem("signed-out", "choose a name first")}; }

// The message stays out of the log, as it may quote what was sent.
void Call::refuse(const Refused& refused) const {
    metrics->refusals.count(refused.code());
    log_event("refused", {{"code", std::string(refused.code())},
                          {"game", client->room == nullptr ? "" : log_tag_of(client->room->game.id())},
                          {"address", client->address}});
    client->reply(message::error(ref, refused));
}

const Identity& Call::player() const {
    if (!client->player) throw signed_out();
    return *client->player;
}

Completion Call::then(std::function<void()> next) const {
    return [call = *this, next = std::move(next)](const Refused* failure) {
        if (failure != nullptr) return call.refuse(*failure);
        try {
            refuse_on_failure(next);
        } catch (const Refused& refused) {
            call.refuse(refused);
        }
    };
}

}  // namespace cathedral::server
