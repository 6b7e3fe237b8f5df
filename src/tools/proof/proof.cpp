#include "tools/proof/proof.hpp"

#include "tools/jobs/json.hpp"

namespace cathedral::proof {

namespace {

std::filesystem::path finished_file(const std::filesystem::path& place) {
    std::error_code missing;
    if (is_regular_file(place, missing)) return place;
    if (exists(proof_file(place), missing)) return proof_file(place);
    const char* reason = exists(refutation_file(place), missing) ? ": its claim is false"
                         : exists(work_file(place), missing)     ? ": its search is unfinished"
                                                                 : "";
    throw InputError(place.string() + " holds no proof" + reason);
}

Summary read_summary(const std::filesystem::path& path, const std::string& header) {
    return jobs::read_json(header, [&](const jobs::Json& fields) {
        // Logs, samples and unfinished searches have the same frames.
        if (!fields.contains("positions"))
            throw InputError(path.string() + " is not a finished proof, which would be called proof.bin");
        return Summary{read_claim(fields),
                       {fields.at("cpu_seconds"), fields.at("nodes"), fields.at("leaf_nodes")},
                       fields.at("positions"),
                       fields.at("leaves")};
    });
}

}  // namespace

std::filesystem::path proof_file(const std::filesystem::path& folder) { return folder / "proof.bin"; }

std::filesystem::path work_file(const std::filesystem::path& folder) { return folder / "finished.part"; }

std::filesystem::path refutation_file(const std::filesystem::path& folder) { return folder / "false.bin"; }

bool may_hold_proof(const std::filesystem::path& place) {
    std::error_code missing;
    for (const auto& path : {place, proof_file(place), work_file(place), refutation_file(place)})
        if (is_regular_file(path, missing)) return true;
    return false;
}

Proof::Proof(const std::filesystem::path& place)
    : file_(finished_file(place)), summary_(read_summary(finished_file(place), file_.header())) {
    if (file_.is_torn() || file_.size() != summary_.positions || file_.size() == 0)
        throw InputError(finished_file(place).string() + " is damaged or cut short after " +
                         std::to_string(file_.size()) + " of its " + std::to_string(summary_.positions) + " positions");
}

std::string Proof::bytes_of(std::uint64_t number) const {
    if (number >= file_.size()) throw InputError("the proof has no position " + std::to_string(number));
    return file_.read(number);
}

Node Proof::node(std::uint64_t number) const { return decode_node(claim().position().rules(), bytes_of(number)); }

Position Proof::position_of(std::uint64_t number) const {
    return decode_position(claim().position().rules(), bytes_of(number));
}

void write_proof(const std::filesystem::path& folder, const Claim& claim, const Cost& cost, const NodeFile& nodes,
                 std::uint64_t root) {
    const Rules& rules = claim.position().rules();
    std::vector<bool> needed(root + 1);
    needed[root] = true;
    std::uint64_t positions = 0;
    std::uint64_t leaves = 0;
    for (std::uint64_t number = root + 1; number-- > 0;) {
        if (!needed[number]) continue;
        ++positions;
        for (const Entry& entry : decode_node(rules, nodes.read(number)).entries) {
            if (entry.next)
                needed.at(entry.next->node) = true;
            else
                ++leaves;
        }
    }

    jobs::Json header = claim_json(claim);
    header.update({{"positions", positions},
                   {"leaves", leaves},
                   {"leaf_nodes", cost.leaf_nodes},
                   {"nodes", cost.nodes},
                   {"cpu_seconds", cost.cpu_seconds}});
    const std::filesystem::path draft = folder / "proof.part";
    NodeFile::create(draft, json_text(header));
    NodeFile kept(draft);
    std::vector<std::uint64_t> new_numbers(root + 1);
    for (std::uint64_t number = 0; number <= root; ++number) {
        if (!needed[number]) continue;
        Node node = decode_node(rules, nodes.read(number));
        for (Entry& entry : node.entries)
            if (entry.next) entry.next->node = new_numbers[entry.next->node];
        new_numbers[number] = kept.append(encode(node));
    }
    kept.sync();
    std::filesystem::rename(draft, proof_file(folder));
    os::sync_folder_of(proof_file(folder));
}

}  // namespace cathedral::proof
