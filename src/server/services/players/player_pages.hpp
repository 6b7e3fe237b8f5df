// What anyone may browse. It is read and written out on the readers' threads.
#pragma once

#include "server/club/club.hpp"
#include "server/storage/player_lists.hpp"

namespace cathedral::server {

// As Service::answer, for `profile`, `games`, `leaderboard` and `watch-list`.
bool answer_with_page(Club& club, const Call& call, std::string_view type, const Fields& fields);

Json listed_game_json(const ListedGame& game);
Json device_json(const Device& device);

}  // namespace cathedral::server
