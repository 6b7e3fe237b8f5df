#include "server/tournaments/history.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace cathedral::server::tournaments {

History::History(const Crosstable& table)
    : entrants_(table.entrants.size(), Past{std::vector<int>(table.entrants.size())}) {
    for (auto round = table.rounds.rbegin(); round != table.rounds.rend(); ++round) {
        for (const Pairing& pairing : *round) {
            if (!pairing.light) {
                ++entrants_[pairing.dark].byes;
                continue;
            }
            ++entrants_[pairing.dark].meetings[*pairing.light];
            ++entrants_[*pairing.light].meetings[pairing.dark];
            entrants_[pairing.dark].colours.push_back(1);
            entrants_[*pairing.light].colours.push_back(-1);
        }
    }
    for (Number entrant = 0; entrant < table.entrants.size(); ++entrant) {
        if (table.entrants[entrant].attendance != Attendance::present) continue;
        for (const Number earlier : present_) {
            if (meetings({earlier, entrant}) > 0) continue;
            unmet_.push_back({earlier, entrant});
            ++entrants_[earlier].opponents_left;
            ++entrants_[entrant].opponents_left;
        }
        present_.push_back(entrant);
    }
}

int History::rounds_to_meet_all() const {
    int most = 0;
    int waiting = 0;
    for (const Number entrant : present_) {
        most = std::max(most, opponents_left(entrant));
        if (opponents_left(entrant) > 0) ++waiting;
    }
    const int boards = waiting / 2;
    return boards == 0 ? 0 : std::max(most, (static_cast<int>(unmet_.size()) + boards - 1) / boards);
}

int History::due_light(Number entrant) const {
    const std::vector<int>& colours = entrants_[entrant].colours;
    if (colours.empty()) return 0;
    const int surplus = std::accumulate(colours.begin(), colours.end(), 0);
    if (std::abs(surplus) > 1) return surplus > 0 ? 3 : -3;
    if (colours.size() > 1 && colours[0] == colours[1]) return 3 * colours[0];
    return surplus != 0 ? 2 * surplus : colours[0];
}

History::Clash History::colour_clash(const Edge& pair) const {
    const int product = due_light(pair.first) * due_light(pair.second);
    return product == 3 * 3 ? Clash::severe : product > 0 ? Clash::mild : Clash::none;
}

Pairing History::with_colours(const Edge& pair) const {
    const auto claim_to_light = [this](Number entrant) {
        const std::vector<int>& colours = entrants_[entrant].colours;
        return std::tuple(due_light(entrant), std::accumulate(colours.begin(), colours.end(), 0), colours);
    };
    if (claim_to_light(pair.first) > claim_to_light(pair.second)) return {pair.second, pair.first};
    return {pair.first, pair.second};
}

}  // namespace cathedral::server::tournaments
