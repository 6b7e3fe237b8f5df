// The shards of leaves that `verify` has found won, kept so that a long check can carry on.
#pragma once

#include <unordered_map>

#include "tools/proof/node_file.hpp"

namespace cathedral::proof {

class CheckLog {
public:
    // Makes the folder if need be. Throws InputError if it is in use, or its log is some other file.
    explicit CheckLog(const std::filesystem::path& folder);

    bool is_empty() const { return file_.size() == 0; }

    // The CPU time that the shard took, if it was won.
    std::optional<double> find(std::uint64_t shard) const;

    void add(std::uint64_t shard, double cpu_seconds);

private:
    os::Descriptor lock_;
    NodeFile file_;
    std::unordered_map<std::uint64_t, double> seconds_;
};

}  // namespace cathedral::proof
