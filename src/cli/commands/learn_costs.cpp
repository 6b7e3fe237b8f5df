#include <iomanip>
#include <iostream>

#include "cli/commands/command.hpp"
#include "os/files.hpp"
#include "tools/costs/cost_learner.hpp"

namespace cathedral::cli {

namespace {

class LearnCosts : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FILE", "FILE", file_, "The model to improve. A new file starts from the built-in one").required =
            true;
        flags.integer("--lessons", "N", lessons_, 1, 100000, "How many times to search, learn and save");
        flags.integer("--nodes", "N", nodes_, 1000, std::uint64_t{1} << 40, "How much to search in a lesson");
        flags.integer("--seed", "N", seed_, 0, UINT64_MAX, "Seeds the positions");
    }

    void run() override {
        const std::filesystem::path file = file_.value_or("");
        costs::CostLearner learner(exists(file) ? read_model(file) : prover::built_in_costs(), seed_);
        os::replace_file(file, encode_costs(learner.model()));  // to fail now, if it can't be written
        for (int number = 1; number <= lessons_; ++number) {
            const costs::Lesson lesson = learner.learn(nodes_);
            os::replace_file(file, encode_costs(learner.model()));
            std::cerr << "lesson " << number << " of " << lessons_ << ": settled " << lesson.settled << " of "
                      << lesson.questions << " questions; a guess is out by a factor of " << std::fixed
                      << std::setprecision(1) << portable_exp(lesson.error) << '\n';
        }
    }

private:
    static prover::CostModel read_model(const std::filesystem::path& file) {
        const std::string bytes = os::read_file(file);
        try {
            return prover::decode_costs(bytes);
        } catch (const InputError& error) {
            throw InputError(file.string() + ": " + error.what());
        }
    }

    std::optional<std::string> file_;
    int lessons_ = 10;
    std::uint64_t nodes_ = 30'000'000;
    std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_learn_costs() { return std::make_unique<LearnCosts>(); }

}  // namespace cathedral::cli
