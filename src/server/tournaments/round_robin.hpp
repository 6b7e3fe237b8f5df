#pragma once

#include "server/tournaments/crosstable.hpp"

namespace cathedral::server::tournaments {

// Some of those present must still have to meet. Nobody meets twice, and whoever has no game gets a bye.
Pairings pair_round_robin(const Crosstable& table);

}  // namespace cathedral::server::tournaments
