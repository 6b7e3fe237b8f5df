// What the log says of games. Names and ids stay out of it.
#pragma once

#include <string>

#include "server/game/game.hpp"

namespace cathedral::server {

void log_game_event(const Game& game, const Event& event);
void log_damage(const std::string& id, std::string cause);

}  // namespace cathedral::server
