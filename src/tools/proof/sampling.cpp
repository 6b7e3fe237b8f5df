#include "tools/proof/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cathedral::proof {

namespace {

// This share of the draws ignores the sizes, which bounds the weight of an item that only looked small.
constexpr double even_share = 0.3;

constexpr std::size_t resamples = 1000;

struct Fit {
    std::vector<double> scales;  // the groups' geometric means
    double smear = 0;            // the mean of all samples, each over its group's scale
    double largest = 0;          // what the largest adds to that
};

// Takes the samples' logarithms.
Fit fit_of(const std::vector<std::vector<double>>& groups) {
    Fit fit;
    double count = 0;
    for (const std::vector<double>& group : groups) {
        const double middle = std::accumulate(group.begin(), group.end(), 0.0) / static_cast<double>(group.size());
        fit.scales.push_back(std::exp(middle));
        for (const double sample : group) {
            const double ratio = std::exp(sample - middle);
            fit.smear += ratio;
            fit.largest = std::max(fit.largest, ratio);
            ++count;
        }
    }
    fit.smear /= count;
    fit.largest /= count;
    return fit;
}

Interval interval_of(const Fit& fit, const std::vector<Fit>& refits, std::size_t first, std::size_t count) {
    const auto scale = [&](const Fit& of) {
        const auto some = std::span(of.scales).subspan(first, count);
        return std::accumulate(some.begin(), some.end(), 0.0);
    };
    std::vector<double> values;
    values.reserve(refits.size());
    for (const Fit& refit : refits) values.push_back(scale(refit) * refit.smear);
    std::sort(values.begin(), values.end());
    return {scale(fit) * fit.smear, values[resamples / 40], values[resamples - 1 - resamples / 40], scale(fit)};
}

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

Means means_of(std::span<const std::vector<double>> groups) {
    std::vector<std::vector<double>> logs(groups.begin(), groups.end());
    for (std::vector<double>& group : logs)
        for (double& sample : group) sample = std::log(std::max(sample, 1e-9));
    Random random(1);
    std::vector<std::vector<double>> drawn = logs;
    std::vector<Fit> refits(resamples);
    for (Fit& refit : refits) {
        for (std::size_t group = 0; group < logs.size(); ++group)
            for (double& sample : drawn[group])
                sample = logs[group][random.below(static_cast<int>(logs[group].size()))];
        refit = fit_of(drawn);
    }
    const Fit fit = fit_of(logs);
    Means means{{}, interval_of(fit, refits, 0, logs.size()), fit.largest / fit.smear};
    for (std::size_t group = 0; group < logs.size(); ++group)
        means.groups.push_back(interval_of(fit, refits, group, 1));
    return means;
}

}  // namespace cathedral::proof
