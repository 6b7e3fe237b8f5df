#include "tools/training/trainer.hpp"

#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "os/files.hpp"
#include "tools/jobs/folder_signature.hpp"
#include "tools/training/checksummed_file.hpp"
#include "tools/training/self_play_shard.hpp"

namespace cathedral::training {

namespace {

// Of the self-play of 205791e, which recorded none.
constexpr std::uint64_t unrecorded_signature = 16443089098038521889ULL;

// A weak network gains more from many quick rounds than from a few careful ones.
int playouts_in(int generation) { return generation <= 10 ? 24 : generation <= 40 ? 48 : 96; }

// Apart from the defaults, so that tuning those doesn't change the weights. Once the network's values are sound, it
// pays to look at more moves than the priors put first.
std::string tuning_in(int generation) {
    return std::string(generation <= 47 ? "exploration=1.5,exploration_by_spread=0.5,untried_penalty=1.5"
                                        : "exploration=3.5,exploration_by_spread=1,untried_penalty=0.5") +
           ",prior_temperature=1,outlier_gap=1.5,width=16,enough_moves=130";
}

// Early rounds are soon outgrown, so the window widens only as learning slows.
int window_size(int generation) { return std::min(2 + generation / 3, 30); }

float learning_rate(int generation) {
    return generation <= 30 ? 0.003F : generation <= 54 ? 0.002F : generation <= 66 ? 0.001F : 0.0004F;
}

// Each position is drawn about eight times, once for each symmetry.
int steps_for(const Plan& plan) { return static_cast<int>((plan.rounds_per_generation * 3 + 1) / 2); }

}  // namespace

Trainer::Trainer(std::filesystem::path folder, const Plan& plan)
    : folder_(std::move(folder)), lock_(os::claim_folder(folder_, "cathedral train")) {
    if (!std::filesystem::exists(folder_ / "state.bin")) {
        saved_->plan = plan;
        initialise(saved_->learner, plan.seed);
        refuse_foreign_files();
        return;
    }
    read_checksummed(folder_ / "state.bin", std::as_writable_bytes(std::span(saved_.get(), 1)));
    if (saved_->plan.seed != plan.seed || saved_->plan.rounds_per_generation != plan.rounds_per_generation)
        throw InputError(folder_.string() + " holds a run with seed " + std::to_string(saved_->plan.seed) + " and " +
                         std::to_string(saved_->plan.rounds_per_generation) + " rounds a generation");
    refuse_foreign_files();
    const int done = generations_done();
    std::vector<PlayedRound> rounds(plan.rounds_per_generation);
    for (int generation = std::max(done - window_size(done), 0) + 1; generation <= done; ++generation) {
        read_checksummed(file("rounds", generation), std::as_writable_bytes(std::span(rounds)));
        add_to_window(rounds, done);
    }
}

std::filesystem::path Trainer::file(std::string_view stem, int generation) const {
    return folder_ / (std::string(stem) + "-" + std::to_string(generation) + ".bin");
}

void Trainer::refuse_foreign_files() const {
    // A generation writes its rounds first and the state last, so a crash may leave some files of the next one.
    const int next = generations_done() + 1;
    const int last_own = is_checksummed(file("rounds", next)) ? next : next - 1;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder_)) {
        const std::string stem = entry.path().stem().string();
        if (entry.path().extension() != ".bin") continue;
        std::optional<int> generation;
        if (stem == "weights") generation = 1;
        if (stem.starts_with("weights-") || stem.starts_with("rounds-"))
            generation = parse_int(stem.substr(stem.find('-') + 1));
        if (generation.value_or(0) > last_own)
            throw InputError(entry.path().string() +
                             " is not of this run, which would replace it; move it, or use another folder");
    }
}

void Trainer::accept_new_search() const { jobs::record_signature(folder_, self_play_signature()); }

void Trainer::add_to_window(const std::vector<PlayedRound>& rounds, int generation) {
    window_.insert(window_.end(), rounds.begin(), rounds.end());
    while (window_.size() > rounds.size() * window_size(generation)) window_.pop_front();
}

std::optional<Losses> Trainer::run_generation(jobs::Pool& pool, const jobs::ShouldStop& should_stop) {
    const int generation = generations_done() + 1;
    if (generation == 1) accept_new_search();
    jobs::check_signature(folder_, self_play_signature(), unrecorded_signature);
    const Plan& plan = saved_->plan;
    const std::uint64_t seed = scramble(scramble(plan.seed) + generation);

    // Self-play uses the weights as they are after rounding for the file.
    const SelfPlayJob job{encode_weights(*rounded(saved_->learner.average)), seed + 1,
                          static_cast<int>(plan.rounds_per_generation), playouts_in(generation), tuning_in(generation)};
    const auto rounds = play_rounds(job, pool, should_stop);
    if (!rounds) return std::nullopt;

    write_checksummed(file("rounds", generation), std::as_bytes(std::span(*rounds)));
    add_to_window(*rounds, generation);
    const Losses losses = learn(saved_->learner, window_, steps_for(plan), learning_rate(generation), seed);
    const std::string learned = encode_weights(*rounded(saved_->learner.average));
    os::replace_file(file("weights", generation), learned);
    os::replace_file(folder_ / "weights.bin", learned);
    saved_->generations = generation;
    write_checksummed(folder_ / "state.bin", std::as_bytes(std::span(saved_.get(), 1)));
    return losses;
}

}  // namespace cathedral::training
