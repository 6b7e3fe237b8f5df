// Learns the network in generations of self-play and fitting. The result depends only on the start, the plan, the
// search, the book and the number of generations: not on the machine, the workers or interruptions.
#pragma once

#include <filesystem>

#include "os/descriptor.hpp"
#include "tools/jobs/pool.hpp"
#include "tools/training/learner.hpp"

namespace cathedral::training {

// The built-in weights were learned with the defaults.
struct Plan {
    std::uint64_t seed = 1;
    std::uint64_t rounds_per_generation = 1000;
};

// Later generations learn from the opening book too.
inline constexpr int generations_without_book = 90;
inline constexpr int built_in_generations = 114;

class Trainer {
public:
    // Carries on from what the folder holds. Throws InputError if that was made with another plan, is in use, or has
    // files that the run would replace and didn't write. A `start` stands in for the generations without the book.
    Trainer(std::filesystem::path folder, const Plan& plan, const network::Weights* start = nullptr);

    int generations_done() const { return static_cast<int>(saved_->generations); }

    // Lets this program's search add to what another began.
    void accept_new_search() const;

    // Writes weights-N.bin and weights.bin. If it is stopped, it returns nothing and the generation is lost.
    // Throws InputError if the folder was made with another search.
    std::optional<Losses> run_generation(jobs::Pool& pool, const jobs::ShouldStop& should_stop);

private:
    struct Saved {
        LearnerState learner;
        Plan plan;
        std::uint64_t generations;
    };

    std::filesystem::path file(std::string_view stem, int generation) const;
    void begin(const Plan& plan, const network::Weights* start);
    void resume(const Plan& plan);
    void check_start(const network::Weights& start) const;
    std::unique_ptr<network::Weights> weights_before_book() const;
    void save() const;
    std::string result_of(int generation) const;
    void refuse_foreign_files() const;
    void add_to_window(const std::vector<PlayedRound>& rounds, int generation);

    std::filesystem::path folder_;
    os::Descriptor lock_;
    std::unique_ptr<Saved> saved_ = std::make_unique<Saved>();
    std::deque<PlayedRound> window_;
};

}  // namespace cathedral::training
