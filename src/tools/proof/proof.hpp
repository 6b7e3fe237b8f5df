// A finished proof, as it lies in its folder. Opening one checks its form; only verifier.hpp checks what it says.
#pragma once

#include "tools/proof/node.hpp"
#include "tools/proof/node_file.hpp"

namespace cathedral::proof {

// What it took to find.
struct Cost {
    double cpu_seconds = 0;
    std::uint64_t nodes = 0;       // the prover's
    std::uint64_t leaf_nodes = 0;  // the most that one leaf was allowed
};

struct Summary {
    Claim claim;
    Cost cost;
    std::uint64_t positions = 0;
    std::uint64_t leaves = 0;
};

std::filesystem::path proof_file(const std::filesystem::path& folder);

// The nodes that a search has finished so far.
std::filesystem::path work_file(const std::filesystem::path& folder);

// What is left of a search whose claim was false.
std::filesystem::path refutation_file(const std::filesystem::path& folder);

// Whether it is a file, or a folder that a search has written to.
bool may_hold_proof(const std::filesystem::path& place);

class Proof {
public:
    // From a folder, or its proof_file. Throws InputError if there is none, or it is unfinished or damaged.
    explicit Proof(const std::filesystem::path& place);

    const Summary& summary() const { return summary_; }

    const Claim& claim() const { return summary_.claim; }

    // The last node.
    std::uint64_t root() const { return summary_.positions - 1; }

    // These throw InputError for a node that is missing or malformed.
    Node node(std::uint64_t number) const;
    Position position_of(std::uint64_t number) const;

private:
    std::string bytes_of(std::uint64_t number) const;

    NodeFile file_;
    Summary summary_;
};

// Makes the folder's proof of those nodes that `root` needs. A crash leaves either all of it or none.
void write_proof(const std::filesystem::path& folder, const Claim& claim, const Cost& cost, const NodeFile& nodes,
                 std::uint64_t root);

}  // namespace cathedral::proof
