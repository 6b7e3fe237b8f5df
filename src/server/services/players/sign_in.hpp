// The HTTP requests that make a player, and that sign a device in and out. Only HTTP can set a cookie.
#pragma once

#include "server/club/club.hpp"

namespace cathedral::server {

// Each may throw Refused in place of a reply.
void answer_new_player(Club& club, const HttpCall& call);
void answer_sign_in(Club& club, const HttpCall& call);
void answer_sign_out(Club& club, const HttpCall& call);
void answer_me(Club& club, const HttpCall& call);

// For a write, which may come just after the one that signs its device out.
void require_signed_in(Sql& sql, const Identity& player);

// Closes those of the player's sockets whose device is signed out, and gives the others the stored name.
void check_connections_of(Club& club, PlayerKey player, const Client* spared = nullptr);

// Stores that the device was seen, at most once an hour.
void note_visit(Club& club, const Device& device);

}  // namespace cathedral::server
