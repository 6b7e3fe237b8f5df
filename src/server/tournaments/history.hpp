// What the rounds so far mean for the pairing of the next.
#pragma once

#include <vector>

#include "server/tournaments/matching.hpp"

namespace cathedral::server::tournaments {

class History {
public:
    explicit History(const Crosstable& table);

    // Those who are to be paired, by number.
    const std::vector<Number>& present() const { return present_; }

    // The pairs of those who have not met.
    const Edges& unmet() const { return unmet_; }

    int meetings(const Edge& pair) const { return entrants_[pair.first].meetings[pair.second]; }

    int byes(Number entrant) const { return entrants_[entrant].byes; }

    bool was_ever_paired(Number entrant) const { return byes(entrant) > 0 || !entrants_[entrant].colours.empty(); }

    int opponents_left(Number entrant) const { return entrants_[entrant].opponents_left; }

    // In fewer than this, those present can't all meet.
    int rounds_to_meet_all() const;

    enum class Clash {
        none,
        mild,   // both are due the same colour
        severe  // one would get a colour for the third time running, or three times more than the other colour
    };

    Clash colour_clash(const Edge& pair) const;

    // Dark goes to whoever is more due it, and else to the first.
    Pairing with_colours(const Edge& pair) const;

private:
    struct Past {
        std::vector<int> meetings;  // by opponent
        std::vector<int> colours;   // 1 for Dark and -1 for Light, the latest first
        int byes = 0;
        int opponents_left = 0;
    };

    // From 3, for one who must have Light, to -3, for one who must have Dark.
    int due_light(Number entrant) const;

    std::vector<Past> entrants_;
    std::vector<Number> present_;
    Edges unmet_;
};

}  // namespace cathedral::server::tournaments
