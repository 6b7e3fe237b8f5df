// Long work is cut into shards: lines of text that hold all that is needed, seed included, to work out their results.
// So it doesn't matter who runs a shard, in which order, or how often. docs/developing/cluster.md has the protocol.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace cathedral::jobs {

using ShouldStop = std::function<bool()>;

struct ShardKind {
    nlohmann::ordered_json (*run)(const nlohmann::ordered_json&, const ShouldStop&);

    // Changes whenever the search behind the results does. Null where none is behind them.
    std::uint64_t (*signature)() = nullptr;
};

// By name.
using ShardKinds = std::map<std::string, ShardKind>;

class Pool {
public:
    using Delivery = std::function<void(std::size_t index, const std::string& result)>;

    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    virtual ~Pool() = default;

    // Delivers each shard's result once, one at a time and in any order. Returns early if it is told to stop.
    virtual void run(const std::vector<std::string>& shards, const Delivery& deliver,
                     const ShouldStop& should_stop) = 0;
};

std::unique_ptr<Pool> make_thread_pool(int threads, const ShardKinds& kinds);

// A shell command that answers as `cathedral shard` does. Its standard error goes to `note`.
std::unique_ptr<Pool> make_command_pool(const std::string& command, std::function<void(const std::string&)> note);

}  // namespace cathedral::jobs
