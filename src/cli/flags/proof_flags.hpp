// The flags of the commands that work on proofs: who does the work, in how much memory, and for how long.
#pragma once

#include <chrono>

#include "cli/flags/pool_flags.hpp"

namespace cathedral::cli {

class ProofFlags {
public:
    // --threads, --via, --shards, --memory and --seconds.
    void describe(Flags& flags);

    // The log must outlive the pool.
    std::unique_ptr<jobs::Pool> pool(ProgressLog& log) const { return workers_.pool(log); }

    std::size_t shards_at_once() const;

    // None with --via.
    std::size_t own_threads() const;

    // The two shares of --memory. They throw InputError if it is too little for the threads.
    std::size_t manager_bytes() const;
    int table_megabytes() const;

    // Since the command began.
    double elapsed() const;

    // At Ctrl-C, which needs an InterruptGuard, or after --seconds.
    jobs::ShouldStop should_stop() const;

private:
    PoolFlags workers_;
    std::optional<std::size_t> shards_;
    int megabytes_ = 512;
    std::optional<double> seconds_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace cathedral::cli
