// The flags that say who runs a long job's shards.
#pragma once

#include "cli/flags/flags.hpp"
#include "cli/terminal/progress.hpp"
#include "tools/jobs/pool.hpp"

namespace cathedral::cli {

jobs::ShardKinds all_shard_kinds();

class PoolFlags {
public:
    // --threads and --via.
    void describe(Flags& flags, std::string_view threads_help = "Work on this many threads; the result is the same");

    // For a command that shares out its work in a way of its own unless --via is given.
    Flag& describe_via(Flags& flags);

    int threads() const { return threads_; }

    bool has_via() const { return via_.has_value(); }

    // The log must outlive the pool.
    std::unique_ptr<jobs::Pool> pool(ProgressLog& log) const;

private:
    int threads_ = 1;
    std::optional<std::string> via_;
};

}  // namespace cathedral::cli
