#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "server/club/club.hpp"

namespace cathedral::server {

// Answers `my-games`, and from then on tells that connection of each change in its player's games.
class MyGames : public Service {
public:
    explicit MyGames(Club& club) : club_(club) {}

    bool answer(const Call& call, std::string_view type, const Fields& fields) override;
    void leave(Client& client) override;
    void on_game_changed(const Game& game, std::size_t first_new_event) override;
    void on_game_expired(const Game& game) override;

private:
    void reply(const Call& call, const std::vector<Game>& stored);
    void announce(const Game& game);
    void tell(PlayerKey player, const Game& game);

    Club& club_;
    std::unordered_set<const Client*> followers_;

    // For each client whose list is being read, the games that have changed since it asked, by id.
    std::unordered_map<const Client*, std::map<std::string, Game>> changed_meanwhile_;
};

}  // namespace cathedral::server
