#pragma once

#include <string_view>
#include <vector>

#include "server/tournaments/crosstable.hpp"

namespace cathedral::server::tournaments {

enum class TieBreak { buchholz, sonneborn_berger, wins };

inline constexpr auto tie_break_names = std::to_array<std::string_view>({"buchholz", "sonneborn-berger", "wins"});

// In the order in which they decide.
std::vector<TieBreak> tie_breaks_of(System system);

// Every number is a multiple of a quarter, so they compare exactly.
struct Standing {
    Number entrant = 0;
    int rank = 0;  // shared by those whom no tie-break parts
    double points = 0;
    std::vector<double> tie_breaks;
    int won = 0;  // a bye is none of these
    int drawn = 0;
    int lost = 0;
};

// Best first. Those of one rank stand by rating.
std::vector<Standing> standings_of(const Crosstable& table);

}  // namespace cathedral::server::tournaments
