// Searches for a proof in a folder, and carries on from whatever the folder holds.
#pragma once

#include <filesystem>

#include "tools/jobs/pool.hpp"
#include "tools/proof/proof.hpp"

namespace cathedral::proof {

struct SearchSettings {
    std::uint64_t leaf_nodes = 0;
    std::size_t shards_at_once = 1;
    std::size_t manager_bytes = 0;
    int table_megabytes = 1;  // for each worker
    std::size_t threads = 1;  // of this process, that run shards
};

struct SearchProgress {
    Cost cost;                    // in all runs
    std::uint64_t positions = 0;  // finished, though not all will be needed
    std::size_t answered = 0;     // of the loser's first replies
    std::size_t replies = 0;
    double nodes_left = 0;  // a guess
    std::uint64_t nodes_this_run = 0;
};

struct SearchListener {
    std::function<void(const SearchProgress&)> progress;
    std::function<void(const std::string&)> note;
};

struct SearchResult {
    std::optional<bool> holds;  // nothing if it was stopped
    Cost cost;
};

// Throws InputError if the folder is in use, or is for another claim.
SearchResult search(const std::filesystem::path& folder, const Claim& claim, const SearchSettings& settings,
                    jobs::Pool& pool, const jobs::ShouldStop& should_stop, const SearchListener& listener);

}  // namespace cathedral::proof
