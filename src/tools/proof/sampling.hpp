// The statistics of `estimate`: drawing a few of many, and the interval of a mean.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"

namespace cathedral::proof {

struct Draw {
    std::size_t index = 0;
    double weight = 0;  // how many it stands for
};

// At most `count` different items, the larger ones more often. The weighted sum of any measure of them is on average
// its sum over all, however wrong the sizes are. Sizes must be above zero.
std::vector<Draw> draw_some(std::span<const double> sizes, std::size_t count, Random& random);

struct Interval {
    double value = 0;
    double low = 0;
    double high = 0;
    double typical = 0;  // as the geometric means have it, which rare large samples hardly move
};

struct Means {
    std::vector<Interval> groups;
    Interval sum;
    double largest_share = 0;  // of each value, that one sample accounts for
};

// Each group's mean, with a 95% interval by the bootstrap. A group has too few samples to meet its own rare large ones,
// so all are taken to differ only in scale, and share theirs (Duan's smearing). No group may be empty.
Means means_of(std::span<const std::vector<double>> groups);

}  // namespace cathedral::proof
