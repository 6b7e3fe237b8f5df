#include <cmath>
#include <iomanip>
#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/pool_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "os/files.hpp"
#include "tools/training/trainer.hpp"

namespace cathedral::cli {

namespace {

class Train : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FOLDER", "DIR", folder_, "Where the run is kept, and resumed from").required = true;
        flags.integer("--generations", "N", generations_, 1, 100000, "Stop after this generation");
        flags.integer("--rounds", "N", plan_.rounds_per_generation, 1, 10000, "Rounds of self-play in a generation");
        flags.integer("--seed", "N", plan_.seed, 0, UINT64_MAX, "Seeds the first weights and every round");
        flags.add("--from", "FILE", "Start from this network, as if it were that of generation 90",
                  [this](const std::string& path) { start_ = network::decode_weights(os::read_file(path)); });
        flags.toggle("--new-search", new_search_, "Carry on with a folder that a different search began");
        workers_.describe(flags);
    }

    void run() override {
        const std::filesystem::path folder = folder_.value_or("");
        if (start_ && generations_ <= training::generations_without_book)
            throw InputError("--from stands in for " + std::to_string(training::generations_without_book) +
                             " generations, so --generations must be more");
        training::Trainer trainer(folder, plan_, start_.get());
        if (new_search_) trainer.accept_new_search();
        const InterruptGuard guard;
        ProgressLog log;
        const std::unique_ptr<jobs::Pool> pool = workers_.pool(log);
        while (trainer.generations_done() < generations_) {
            const auto losses = trainer.run_generation(*pool, InterruptGuard::raised);
            if (!losses)
                throw std::runtime_error("stopped after generation " + std::to_string(trainer.generations_done()) +
                                         "; the same command carries on");
            std::cerr << "generation " << trainer.generations_done() << " of " << generations_ << std::fixed
                      << std::setprecision(3) << ": margin error "
                      << network::points_per_unit({}) * std::sqrt(2 * losses->margin) << ", policy loss "
                      << losses->policy << '\n';
        }
        std::cout << (folder / ("weights-" + std::to_string(generations_) + ".bin")).string() << '\n';
    }

private:
    std::optional<std::string> folder_;
    training::Plan plan_;
    std::unique_ptr<network::Weights> start_;
    int generations_ = training::built_in_generations;
    bool new_search_ = false;
    PoolFlags workers_;
};

}  // namespace

std::unique_ptr<Command> make_train() { return std::make_unique<Train>(); }

}  // namespace cathedral::cli
