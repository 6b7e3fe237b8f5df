#include <iostream>
#include <nlohmann/json.hpp>

#include "base/version.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/proof_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/proof/verifier.hpp"
#include "tools/proof/wording.hpp"

namespace cathedral::cli {

namespace {

// A damaged proof is a failed check, and not a mistake on the command line.
proof::Proof open_proof(const std::filesystem::path& folder) {
    if (!proof::may_hold_proof(folder)) throw InputError(quote(folder.string()) + " holds no proof");
    try {
        return proof::Proof(folder);
    } catch (const InputError& error) {
        throw proof::Flaw(error.what());
    }
}

std::string checked_text(const proof::Summary& summary, const proof::VerifyProgress& done, bool exact) {
    return proof::sentence_of(summary.claim) + ".\nThe proof has " + proof::count_text(summary.positions) +
           (summary.positions == 1 ? " position and " : " positions and ") + proof::count_text(summary.leaves) +
           (summary.leaves == 1 ? " leaf" : " leaves") + ". It took " +
           proof::time_text(summary.cost.cpu_seconds, "core-") + " to find, and " +
           proof::time_text(done.cpu_seconds, "core-") + " to check.\nThe leaves were judged by the " +
           (exact ? "exact solver" : "prover") + " of cathedral " + std::string(program_version) +
           (done.logged_leaves > 0
                ? ", " + proof::count_text(done.logged_leaves) + " of them in earlier runs, by the log"
                : "") +
           ".\n";
}

std::string checked_json(const proof::Summary& summary, const proof::VerifyProgress& done, bool exact) {
    const nlohmann::ordered_json json{{"claim", proof::claim_json(summary.claim)},
                                      {"positions", summary.positions},
                                      {"leaves", summary.leaves},
                                      {"find_seconds", summary.cost.cpu_seconds},
                                      {"check_seconds", done.cpu_seconds},
                                      {"logged_leaves", done.logged_leaves},
                                      {"exact", exact},
                                      {"program", program_version}};
    return json.dump() + "\n";
}

class Verify : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FOLDER", "DIR", folder_, "A folder from `cathedral prove`, or its proof.bin").required = true;
        flags.integer(
            "--leaf-nodes", "N", leaf_nodes_, 1, UINT64_MAX,
            "Give up on a leaf after this many (default: 200 times what prove allowed, and 200 million at least)");
        flags.toggle("--exact", exact_,
                     "Check the leaves with the exact solver alone, which trusts less and is far slower");
        flags.text("--log", "DIR", log_folder_,
                   "Keep the finished part of the check here, and carry on from it. It is trusted, so use your own");
        work_.describe(flags);
        flags.toggle("--json", json_, "Print JSON");
    }

    void run() override {
        try {
            const proof::Proof proof = open_proof(folder_.value_or(""));
            const proof::VerifyProgress done = check(proof);
            std::cout << (json_ ? checked_json : checked_text)(proof.summary(), done, exact_);
        } catch (const proof::Flaw& flaw) {
            throw std::runtime_error(std::string("the check failed: ") + flaw.what());
        }
    }

private:
    proof::VerifyProgress check(const proof::Proof& proof) const {
        std::optional<proof::CheckLog> kept;
        if (log_folder_) kept.emplace(*log_folder_);
        const proof::VerifySettings settings{leaf_nodes_.value_or(proof::usual_leaf_cap(proof)),
                                             4 * work_.shards_at_once(), work_.table_megabytes(), exact_,
                                             kept ? &*kept : nullptr};
        const InterruptGuard guard;
        ProgressLog log;
        const std::unique_ptr<jobs::Pool> pool = work_.pool(log);
        if (kept) log.note((kept->is_empty() ? "starting a log in " : "carrying on from ") + *log_folder_);
        proof::VerifyProgress latest;
        const auto progress = [&](const proof::VerifyProgress& done) {
            latest = done;
            if (done.share == done.logged_share) return;
            const double left = work_.elapsed() * (1 - done.share) / (done.share - done.logged_share);
            log.status(proof::count_text(done.leaves) + " of " + proof::count_text(proof.summary().leaves) +
                       " leaves; about " + proof::time_text(left) + " left");
        };
        if (!proof::check_tree(proof, work_.should_stop()) ||
            !proof::check_leaves(proof, settings, *pool, work_.should_stop(), progress))
            throw Unfinished(std::string("stopped before the whole proof was checked; ") +
                             (kept ? "the same command carries on" : "only a check with --log can carry on"));
        return latest;
    }

    std::optional<std::string> folder_;
    std::optional<std::string> log_folder_;
    std::optional<std::uint64_t> leaf_nodes_;
    bool exact_ = false;
    ProofFlags work_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_verify() { return std::make_unique<Verify>(); }

}  // namespace cathedral::cli
