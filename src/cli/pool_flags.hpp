// The flags that say who runs a long job's shards.
#pragma once

#include "cli/bulletin.hpp"
#include "cli/flags.hpp"
#include "lab/shards/pool.hpp"

namespace cathedral::cli {

class PoolFlags {
public:
    // --threads and --via.
    void describe(Flags& flags);

    // For a command that shares out its work in a way of its own unless --via is given.
    Flag& describe_via(Flags& flags);

    bool has_via() const { return via_.has_value(); }

    // The bulletin must outlive the pool.
    std::unique_ptr<lab::Pool> pool(Bulletin& bulletin) const;

private:
    int threads_ = 1;
    std::optional<std::string> via_;
};

}  // namespace cathedral::cli
