#pragma once

#include "server/club/club.hpp"

namespace cathedral::server {

// Everything about the caller, as a download. It is read and sent a page of games at a time, however many there are.
void answer_export(Club& club, const HttpCall& call);

}  // namespace cathedral::server
