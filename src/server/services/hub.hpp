#pragma once

#include <unordered_map>
#include <unordered_set>

#include "server/services/room_manager.hpp"
#include "server/settings.hpp"

namespace cathedral::server {

// Answers the clients' requests. It knows nothing of sockets, and runs on one thread.
class Hub {
public:
    Hub(const std::filesystem::path& database, const Settings& settings, Post post, Metrics& metrics);

    void enter(const std::shared_ptr<Client>& client);
    void receive(const std::shared_ptr<Client>& client, std::string_view text);
    void leave(Client& client);

    // To be called several times a second.
    void tick();

    // Takes no more requests. Later ticks finish the writes that have begun, and then disconnect the clients.
    void stop();

    bool is_writing() const { return rooms_.is_writing(); }

    bool has_clients() const { return !clients_.empty(); }

private:
    // A request that awaits its reply.
    struct Call {
        std::shared_ptr<Client> client;
        Ref ref;
    };

    void handle(const Call& call, const Refused& unreadable);
    void handle(const Call& call, const request::Create& create);
    void handle(const Call& call, const request::Open& open);
    void handle(const Call& call, const request::Join& join);
    void handle(const Call& call, const request::Lobby& lobby);
    void handle(const Call& call, const request::Look& look);
    void handle(const Call& call, const request::Play& play);
    void handle(const Call& call, const request::Offer& offer);
    void handle(const Call& call, const request::Answer& answer);
    void handle(const Call& call, const request::Resign& resign);
    void handle(const Call& call, const request::Cancel& cancel);
    static void handle(const Call& call, const request::Say& say);
    static void handle(const Call& call, const request::Ping& ping);

    // For a player's request whose reply is a plain `ok`.
    void act(const Call& call, const std::function<void(Referee&, Colour)>& action);
    Completion on_success(const Call& call, std::function<void()> then);
    void refuse(const Call& call, const Refused& refused);

    Room& room_of(const std::string& id);
    void follow(const Call& call, Room& room, const std::string& secret_hash, int after);
    void unfollow(Client& client);
    void update_lobby();

    const Settings& settings_;
    Metrics& metrics_;
    SharedText hello_;
    std::unordered_map<const Client*, std::shared_ptr<Client>> clients_;
    std::unordered_set<Client*> lobby_;
    std::string challenges_sent_;
    Uptime::Clock::time_point next_lobby_update_;
    bool stopping_ = false;
    RoomManager rooms_;
};

}  // namespace cathedral::server
