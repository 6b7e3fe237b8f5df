#pragma once

#include <filesystem>
#include <memory>

#include "server/club/club.hpp"

namespace cathedral::server {

class GameRequests;
class LobbyService;
class MyGames;
class PlayerService;
class TournamentService;

// Hands each request to the part that answers it. It knows nothing of sockets, and runs on one thread.
class Hub {
public:
    Hub(const std::filesystem::path& database, const Settings& settings, Post post, Metrics& metrics);
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;
    ~Hub();

    void enter(const std::shared_ptr<Client>& client);
    void receive(const std::shared_ptr<Client>& client, std::string_view text);
    void leave(Client& client);

    // To be called several times a second.
    void tick();

    // Takes no more requests. Later ticks finish the writes that have begun, and then disconnect the clients.
    void stop();

    bool is_stopping() const { return stopping_; }

    bool is_writing() const { return club_.journal.is_writing(); }

    bool has_clients() const { return !club_.connections.all().empty(); }

    Club& club() { return club_; }

    PlayerService& players() { return *players_; }

private:
    void offer_to_services(const Call& call, const request::Other& request);

    std::string run_;
    bool stopping_ = false;
    Club club_;
    std::unique_ptr<GameRequests> games_;
    std::unique_ptr<MyGames> my_games_;
    std::unique_ptr<PlayerService> players_;
    std::unique_ptr<TournamentService> tournaments_;
    std::unique_ptr<LobbyService> lobby_;
};

}  // namespace cathedral::server
