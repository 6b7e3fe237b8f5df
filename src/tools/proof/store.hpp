// The nodes that a search has finished. They stay on the disk, and are found again by their positions.
#pragma once

#include <unordered_map>

#include "tools/proof/node.hpp"
#include "tools/proof/node_file.hpp"
#include "tools/proof/upright.hpp"

namespace cathedral::proof {

class Store {
public:
    // Makes the file if need be. Once the index has taken `max_bytes`, it forgets the oldest nodes.
    // Throws InputError if the file is for another claim.
    Store(const std::filesystem::path& path, const Claim& claim, std::size_t max_bytes);

    const NodeFile& file() const { return file_; }

    std::uint64_t add(const Node& node);

    std::optional<Link> find(const Upright& upright) const;

private:
    void index(const Position& position, std::uint64_t number);

    NodeFile file_;
    Rules rules_;
    std::size_t max_indexed_;
    std::unordered_map<std::uint64_t, std::uint64_t> numbers_;  // by hash
};

}  // namespace cathedral::proof
