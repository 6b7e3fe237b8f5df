#pragma once

#include <unordered_set>

#include "server/club/club.hpp"

namespace cathedral::server {

// Answers the requests about games, and about the list of challenges. Each `handle` may throw Refused.
class GameRequests {
public:
    explicit GameRequests(Club& club) : club_(club), rooms_(club.rooms) {}

    void handle(const Call& call, const request::Create& create);
    void handle(const Call& call, const request::Open& open);
    void handle(const Call& call, const request::Join& join);
    void handle(const Call& call, const request::Claim& claim);
    void handle(const Call& call, const request::Decline& decline);
    void handle(const Call& call, const request::Lobby& lobby);
    void handle(const Call& call, const request::Look& look);
    void handle(const Call& call, const request::Play& play);
    void handle(const Call& call, const request::Offer& offer);
    void handle(const Call& call, const request::Answer& answer);
    void handle(const Call& call, const request::Resign& resign);
    void handle(const Call& call, const request::Cancel& cancel);
    void handle(const Call& call, const request::GiveTime& give);
    static void handle(const Call& call, const request::Say& say);
    static void handle(const Call& call, const request::Ping& ping);

    void unfollow(Client& client);

    // Tells those who follow the list of challenges how it has changed.
    void tick();

private:
    // For a seat's request whose reply is a plain `ok`.
    void act(const Call& call, const std::function<void(Referee&, Colour)>& action);

    Holder holder_for(const Call& call, const request::Sitter& sitter);
    PlayerCard opponent_of(const Holder& challenger, const std::string& id);
    Room& room_of(const std::string& id);
    void follow(const Call& call, Room& room, const std::string& secret_hash, int after);

    Club& club_;
    RoomManager& rooms_;
    std::unordered_set<Client*> lobby_;
    std::string challenges_sent_;
    Uptime::Clock::time_point next_lobby_update_;
};

}  // namespace cathedral::server
