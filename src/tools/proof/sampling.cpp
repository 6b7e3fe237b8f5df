#include "tools/proof/sampling.hpp"

#include <algorithm>
#include <numeric>

namespace cathedral::proof {

namespace {

// This share of the draws ignores the sizes, which bounds the weight of an item that only looked small.
constexpr double even_share = 0.3;

constexpr std::size_t resamples = 1000;

}  // namespace

std::vector<Draw> draw_some(std::span<const double> sizes, std::size_t count, Random& random) {
    std::vector<Draw> draws;
    if (sizes.size() <= count) {
        for (std::size_t index = 0; index < sizes.size(); ++index) draws.push_back({index, 1});
        return draws;
    }
    const double total = std::accumulate(sizes.begin(), sizes.end(), 0.0);

    // The items lie end to end, each as long as the times it should be drawn, and are picked at steps of one.
    double next = random.fraction();
    double end = 0;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const double share = even_share / static_cast<double>(sizes.size()) + (1 - even_share) * sizes[index] / total;
        const double length = share * static_cast<double>(count);
        end += length;
        if (next < end) draws.push_back({index, 1 / std::min(length, 1.0)});
        while (next < end) ++next;
    }
    return draws;
}

Interval sum_of_means(std::span<const std::vector<double>> groups) {
    Random random(1);
    double value = 0;
    std::vector<double> sums(resamples);
    for (const std::vector<double>& group : groups) {
        const auto size = static_cast<int>(group.size());
        value += std::accumulate(group.begin(), group.end(), 0.0) / size;
        for (double& sum : sums)
            for (int drawn = 0; drawn < size; ++drawn) sum += group[random.below(size)] / size;
    }
    std::sort(sums.begin(), sums.end());
    return {value, sums[resamples / 40], sums[resamples - 1 - resamples / 40]};
}

}  // namespace cathedral::proof
