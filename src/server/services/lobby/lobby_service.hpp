#pragma once

#include <map>
#include <unordered_set>

#include "server/services/lobby/house_bots.hpp"
#include "server/services/lobby/seeks.hpp"

namespace cathedral::server {

// Finds opponents: quick pairing, the house bots, and the pool that lists both bots and seeks.
class LobbyService : public Service {
public:
    explicit LobbyService(Club& club);

    bool answer(const Call& call, std::string_view type, const Fields& fields) override;
    void enter(Client& client) override;
    void leave(Client& client) override;
    void tick() override;
    void on_game_changed(const Game& game, std::size_t first_new_event) override;
    void on_player_changed(PlayerKey player) override;

private:
    void read_again(PlayerKey player);
    void list_house_bots();
    void follow_pool(const Call& call);
    void update_pool();
    Json listed_bots() const;

    Club& club_;
    Seeks seeks_;
    HouseBots house_;
    std::map<PlayerKey, PlayerCard> bots_;  // those that take challenges
    std::unordered_set<Client*> followers_;
    Json pool_;  // as the followers have it
    Uptime::Clock::time_point next_round_;
};

}  // namespace cathedral::server
