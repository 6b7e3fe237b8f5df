#pragma once

#include <string>
#include <string_view>

namespace cathedral::server {

// BLAKE2b, in hexadecimal. A secret has 128 random bits or more, so it needs no salt and no slow hash.
std::string hash_of_secret(std::string_view secret);

// The id of the game that this secret makes, so that a repeated request finds the same game.
std::string game_id_for(std::string_view secret);

// Stands for a game in the log. Unlike the id, which can't be worked out from it, it takes no seat and opens no game.
std::string log_tag_of(std::string_view game_id);

std::string random_id();
bool random_bit();

}  // namespace cathedral::server
