// The unfinished top of a proof as bytes, from which a search carries on.
#pragma once

#include "tools/proof/branch.hpp"
#include "tools/proof/proof.hpp"

namespace cathedral::proof {

struct Checkpoint {
    std::shared_ptr<Branch> root;
    Cost cost;
};

// `work` holds the nodes that it links to.
std::string encode(const Checkpoint& checkpoint, const NodeFile& work);

// A reply whose node is missing from `work` is open again. Nothing if the bytes are damaged, or from another search.
// Throws InputError for another version.
std::optional<Checkpoint> decode_checkpoint(std::string_view bytes, const Rules& rules, const NodeFile& work);

}  // namespace cathedral::proof
