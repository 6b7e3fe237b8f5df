// Estimates what a proof would cost from samples, which it keeps in a folder and adds to.
#pragma once

#include <filesystem>

#include "tools/proof/sample_shard.hpp"
#include "tools/proof/sampling.hpp"

namespace cathedral::proof {

// Fewer would give an interval that means nothing.
inline constexpr std::size_t min_samples = 5;

struct EstimateSettings {
    std::size_t samples = min_samples;  // for each part
    std::uint64_t leaf_nodes = 0;
    std::size_t shards_at_once = 1;
    int table_megabytes = 1;
};

struct Forecast {
    Interval seconds;
    Interval nodes;
    std::size_t samples = 0;
    std::size_t cut = 0;
    double spent_seconds = 0;
};

struct CathedralForecast {
    Move cathedral;
    Forecast forecast;
};

struct Forecasts {
    Forecast whole;
    double largest_share = 0;                   // of the seconds, that one sample accounts for
    std::vector<CathedralForecast> cathedrals;  // the cheapest first, if the loser has one to put in an empty city
};

struct EstimateProgress {
    std::size_t left = 0;
    std::size_t taken = 0;  // in this run
};

// If it is stopped, it gives what the samples so far say, or nothing if some part has too few.
// Throws InputError if the folder is in use, or has samples of another kind.
std::optional<Forecasts> estimate(const std::filesystem::path& folder, const Claim& claim,
                                  const EstimateSettings& settings, jobs::Pool& pool,
                                  const jobs::ShouldStop& should_stop,
                                  const std::function<void(const EstimateProgress&)>& progress);

}  // namespace cathedral::proof
