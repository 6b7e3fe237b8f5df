#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/flags/claim_flags.hpp"
#include "cli/flags/proof_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/proof/search.hpp"
#include "tools/proof/wording.hpp"

namespace cathedral::cli {

namespace {

std::string search_status(const proof::SearchProgress& progress, double elapsed) {
    const double seconds_per_node = elapsed / static_cast<double>(progress.nodes_this_run + 1);
    std::string status;
    if (progress.replies > 1)
        status = std::to_string(progress.answered) + " of " + std::to_string(progress.replies) + " replies, ";
    status +=
        proof::count_text(progress.positions) + " positions, " + proof::time_text(progress.cost.cpu_seconds, "core-");
    return progress.nodes_left == 0
               ? status
               : status + "; about " + proof::time_text(progress.nodes_left * seconds_per_node) + " left";
}

class Prove : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FOLDER", "DIR", folder_, "Where the proof is kept, and resumed from").required = true;
        claim_.describe(flags);
        work_.describe(flags);
    }

    void run() override {
        const proof::Claim claim = claim_.claim();
        const proof::SearchResult result = search(claim);
        const std::string cost = proof::time_text(result.cost.cpu_seconds, "core-");
        if (!result.holds)
            throw Unfinished("stopped, with " + cost + " of finished work kept; the same command carries on");
        std::cout << proof::sentence_of(claim, *result.holds) << ".\n";
        if (!*result.holds) throw std::runtime_error("the claim is false, as " + cost + " of search showed");
        std::cerr << "the proof took " << cost << "; `cathedral verify` checks it\n";
    }

private:
    proof::SearchResult search(const proof::Claim& claim) const {
        const proof::SearchSettings settings{claim_.leaf_nodes(), work_.shards_at_once(), work_.manager_bytes(),
                                             work_.table_megabytes(), work_.own_threads()};
        const InterruptGuard guard;
        ProgressLog log;
        const std::unique_ptr<jobs::Pool> pool = work_.pool(log);
        return proof::search(
            folder_.value_or(""), claim, settings, *pool, work_.should_stop(),
            {[&](const proof::SearchProgress& progress) { log.status(search_status(progress, work_.elapsed())); },
             [&](const std::string& line) { log.note(line); }});
    }

    std::optional<std::string> folder_;
    ClaimFlags claim_;
    ProofFlags work_;
};

}  // namespace

std::unique_ptr<Command> make_prove() { return std::make_unique<Prove>(); }

}  // namespace cathedral::cli
