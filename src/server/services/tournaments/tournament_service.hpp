#pragma once

#include <unordered_map>

#include "server/services/tournaments/hall.hpp"

namespace cathedral::server {

// Answers the requests of docs/reference/protocol-tournaments.md, and keeps the tournaments in play going.
class TournamentService : public Service {
public:
    explicit TournamentService(Club& club);

    bool answer(const Call& call, std::string_view type, const Fields& fields) override;
    bool answer_http(const HttpCall& call) override;
    void leave(Client& client) override;
    void tick() override;
    void on_game_changed(const Game& game, std::size_t first_new_event) override;
    void on_player_changed(PlayerKey player) override;

private:
    void create(const Call& call, const Fields& fields);
    void list(const Call& call, const Fields& fields);
    void open(const Call& call, const Fields& fields);
    void show_round(const Call& call, const Fields& fields);
    void join(const Call& call, const Fields& fields);
    void withdraw(const Call& call, const Fields& fields);
    void start(const Call& call, const Fields& fields);
    void correct(const Call& call, const Fields& fields);
    void end(const Call& call, const Fields& fields);

    // A hall that is not needed goes at the next tick.
    Hall& hall_of(const std::string& id) { return halls_.try_emplace(id, club_, id).first->second; }

    // These refuse the call if the tournament that it names does not exist.
    void look(const Call& call, const Fields& fields, std::function<void(Hall&)> reply);
    void change(const Call& call, const Fields& fields, Hall::Edit edit);

    void follow(Hall& hall, Client& client);

    Club& club_;
    std::unordered_map<std::string, Hall> halls_;
    std::unordered_map<const Client*, Hall*> followed_;
    Moment last_tick_;
};

}  // namespace cathedral::server
