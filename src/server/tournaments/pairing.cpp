#include "server/tournaments/pairing.hpp"

#include <algorithm>

#include "server/tournaments/history.hpp"
#include "server/tournaments/round_robin.hpp"
#include "server/tournaments/swiss.hpp"

namespace cathedral::server::tournaments {

int rounds_left(const Crosstable& table, int swiss_rounds) {
    const History history(table);
    if (table.system == System::round_robin) return history.rounds_to_meet_all();
    const int left = std::min(swiss_rounds - static_cast<int>(table.rounds.size()), history.rounds_to_meet_all());
    const std::vector<Number>& present = history.present();
    if (present.size() % 2 == 0) return left;
    const auto may_have_bye = [&](Number entrant) { return history.byes(entrant) == 0; };
    return std::min(left, static_cast<int>(std::count_if(present.begin(), present.end(), may_have_bye)));
}

Pairings next_pairings(const Crosstable& table, int swiss_rounds) {
    const int left = rounds_left(table, swiss_rounds);
    if (left <= 0) return {};
    return table.system == System::swiss ? pair_swiss(table, left) : pair_round_robin(table);
}

}  // namespace cathedral::server::tournaments
