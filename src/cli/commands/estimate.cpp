#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/flags/claim_flags.hpp"
#include "cli/flags/proof_flags.hpp"
#include "cli/reports/estimate_report.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/proof/wording.hpp"

namespace cathedral::cli {

namespace {

class EstimateCost : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FOLDER", "DIR", folder_, "Where the samples are kept, and added to").required = true;
        claim_.describe(flags);
        flags.integer("--samples", "N", samples_, proof::min_samples, 10'000,
                      "Take this many; from an empty city, for each cathedral");
        work_.describe(flags);
        flags.toggle("--json", json_, "Print JSON");
    }

    void run() override {
        const proof::Claim claim = claim_.claim();
        const std::optional<proof::Forecasts> forecasts = sample(claim);
        if (!forecasts) throw Unfinished("stopped with too few samples for an estimate; the same command carries on");
        std::cout << (json_ ? forecasts_json(claim, claim_.leaf_nodes(), *forecasts)
                            : forecasts_text(claim, *forecasts));
    }

private:
    std::optional<proof::Forecasts> sample(const proof::Claim& claim) const {
        const proof::EstimateSettings settings{samples_, claim_.leaf_nodes(), work_.shards_at_once(),
                                               work_.table_megabytes()};
        const InterruptGuard guard;
        ProgressLog log;
        const std::unique_ptr<jobs::Pool> pool = work_.pool(log);
        const auto progress = [&](const proof::EstimateProgress& state) {
            const double pace = work_.elapsed() / static_cast<double>(state.taken);
            log.status(proof::count_text(state.left) + " samples to go; about " +
                       proof::time_text(pace * static_cast<double>(state.left)) + " left");
        };
        return proof::estimate(folder_.value_or(""), claim, settings, *pool, work_.should_stop(), progress);
    }

    std::optional<std::string> folder_;
    ClaimFlags claim_;
    std::size_t samples_ = 100;
    ProofFlags work_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_estimate() { return std::make_unique<EstimateCost>(); }

}  // namespace cathedral::cli
