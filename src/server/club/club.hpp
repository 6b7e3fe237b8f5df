#pragma once

#include <vector>

#include "server/club/connections.hpp"
#include "server/club/room_manager.hpp"
#include "server/club/service.hpp"
#include "server/storage/readers.hpp"

namespace cathedral::server {

// What the services share. It is for the main thread only.
class Club {
public:
    Club(const std::filesystem::path& file, const Settings& given, Post to_main, Metrics& counts);

    // See Change::work. Any result travels in a shared_ptr that both functions hold.
    void write(Work work, Completion done) { journal.write({.work = {std::move(work)}}, std::move(done)); }

    void read(Work work, Completion done) { readers.submit(std::move(work), std::move(done)); }

    // These reply with the fields that the work returns, or with its refusal.
    void reply_after_write(const Call& call, std::function<Json(Sql&)> work);
    void reply_after_read(const Call& call, std::function<Json(Sql&)> work);

    // See Journal::sql.
    Sql& sql() { return journal.sql(); }

    Moment moment() { return journal.moment(); }

    // The caller as the database now has them. Throws Refused for a guest.
    PlayerCard card_of_caller(const Call& call);

    // To be called once a player's new name, bar or deletion is stored. It tells the rooms and the services.
    void announce_player_changed(PlayerKey player);

    const Settings& settings;
    Metrics& metrics;
    const Post post;
    Connections connections;
    std::vector<Service*> services;
    ReadGate gate;
    Journal journal;
    Readers readers;
    RoomManager rooms;
};

}  // namespace cathedral::server
