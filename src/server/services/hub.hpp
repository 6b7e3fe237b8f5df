#pragma once

#include <unordered_map>
#include <unordered_set>

#include "server/services/tables.hpp"
#include "server/settings.hpp"

namespace cathedral::server {

// Answers the visitors' requests. It knows nothing of sockets, and runs on one thread.
class Hub {
public:
    Hub(const std::filesystem::path& database, const Settings& settings, Post post, Metrics& metrics);

    void enter(const std::shared_ptr<Visitor>& visitor);
    void receive(const std::shared_ptr<Visitor>& visitor, std::string_view text);
    void leave(Visitor& visitor);

    // To be called several times a second.
    void tick();

    // Takes no more requests. Later ticks finish the writes that have begun, and then dismiss the visitors.
    void stop();

    bool is_writing() const { return tables_.is_writing(); }

    bool has_visitors() const { return !visitors_.empty(); }

private:
    // A request that awaits its reply.
    struct Call {
        std::shared_ptr<Visitor> visitor;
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
    Done on_success(const Call& call, std::function<void()> then);
    void refuse(const Call& call, const Refused& refused);

    Table& table_of(const std::string& id);
    void follow(const Call& call, Table& table, const std::string& secret_hash, int after);
    void unfollow(Visitor& visitor);
    void update_lobby();

    const Settings& settings_;
    Metrics& metrics_;
    SharedText hello_;
    std::unordered_map<const Visitor*, std::shared_ptr<Visitor>> visitors_;
    std::unordered_set<Visitor*> lobby_;
    std::string challenges_sent_;
    Uptime::Clock::time_point next_lobby_update_;
    bool stopping_ = false;
    Tables tables_;
};

}  // namespace cathedral::server
