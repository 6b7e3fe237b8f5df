// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include <cmath>
#include <span>

namespace cathedral::server {

// The defaults are a newcomer's.
struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct RatedResult {
    Rating opponent;
    double score = 0;  // 1 for a win, a half for a draw
};

// After a rating period with those results, of which there is at least one.
Rating after_period(const Rating& rating, std::span<const RatedResult> results);

// After that many periods without a game. It is never less certain than a newcomer's.
Rating after_rest(const Rating& rating, double periods);

constexpr bool is_provisional(double deviation) { return deviation > 110; }

inline int shown_rating(double value) { return static_cast<int>(std::lround(value)); }

}  // namespace cathedral::server
