#include "tools/training/trainer.hpp"

#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "os/files.hpp"
#include "tools/jobs/folder_signature.hpp"
#include "tools/training/book_samples.hpp"
#include "tools/training/checksummed_file.hpp"
#include "tools/training/self_play_shard.hpp"

namespace cathedral::training {

namespace {

bool uses_book(int generation) { return generation > generations_without_book; }

// A weak network gains more from many quick rounds than from a few careful ones.
int playouts_in(int generation) {
    return generation <= 10 ? 24 : generation <= 40 ? 48 : uses_book(generation) ? 144 : 96;
}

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
    if (uses_book(generation)) return generation <= 104 ? 0.001F : generation <= 110 ? 0.0005F : 0.00025F;
    return generation <= 30 ? 0.003F : generation <= 54 ? 0.002F : generation <= 66 ? 0.001F : 0.0004F;
}

// Each position of self-play is drawn about eight times, once for each symmetry.
int steps_in(int generation, const Plan& plan) {
    return static_cast<int>((plan.rounds_per_generation * (uses_book(generation) ? 5 : 3) + 1) / 2);
}

std::span<const Sample> book_samples_in(int generation) {
    if (!uses_book(generation)) return {};
    static const std::vector<Sample> samples = samples_of(book::built_in_book());
    return samples;
}

}  // namespace

Trainer::Trainer(std::filesystem::path folder, const Plan& plan, const network::Weights* start)
    : folder_(std::move(folder)), lock_(os::claim_folder(folder_, "cathedral train")) {
    if (std::filesystem::exists(folder_ / "state.bin"))
        resume(plan);
    else
        begin(plan, start);
    if (start != nullptr) check_start(*start);
}

void Trainer::begin(const Plan& plan, const network::Weights* start) {
    saved_->plan = plan;
    refuse_foreign_files();
    if (start == nullptr) return initialise(saved_->learner, plan.seed);
    saved_->learner.average = saved_->learner.weights = *as_floats(*start);
    saved_->generations = generations_without_book;
    accept_new_search();
    save();
}

void Trainer::resume(const Plan& plan) {
    read_checksummed(folder_ / "state.bin", std::as_writable_bytes(std::span(saved_.get(), 1)));
    if (saved_->plan.seed != plan.seed || saved_->plan.rounds_per_generation != plan.rounds_per_generation)
        throw InputError(folder_.string() + " holds a run with seed " + std::to_string(saved_->plan.seed) + " and " +
                         std::to_string(saved_->plan.rounds_per_generation) + " rounds a generation");
    refuse_foreign_files();
    const int done = generations_done();
    std::vector<PlayedRound> rounds(plan.rounds_per_generation);
    const bool had_start = done >= generations_without_book && !exists(file("rounds", generations_without_book));
    const int skipped = had_start ? generations_without_book : 0;
    for (int generation = std::max(done - window_size(done), skipped) + 1; generation <= done; ++generation) {
        read_checksummed(file("rounds", generation), std::as_writable_bytes(std::span(rounds)));
        add_to_window(rounds, done);
    }
}

void Trainer::check_start(const network::Weights& start) const {
    const std::filesystem::path kept = file("weights", generations_without_book);
    const std::string bytes = encode_weights(start);
    if (generations_done() == generations_without_book && !exists(kept)) os::replace_file(kept, bytes);
    if (!exists(kept) || encode_weights(*weights_before_book()) != bytes)
        throw InputError(folder_.string() + " holds a run that didn't start from those weights; use another folder");
}

std::unique_ptr<network::Weights> Trainer::weights_before_book() const {
    const std::filesystem::path path = file("weights", generations_without_book);
    const std::string bytes = os::read_file(path);
    try {
        return network::decode_weights(bytes);
    } catch (const InputError& error) {
        throw InputError(path.string() + ": " + error.what());
    }
}

void Trainer::save() const { write_checksummed(folder_ / "state.bin", std::as_bytes(std::span(saved_.get(), 1))); }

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

// While it learns the book, the network forgets some of what to do in other positions. Halfway back, it plays those as
// well as before, and the openings as well as after.
std::string Trainer::result_of(int generation) const {
    const FloatWeights& latest = saved_->learner.average;
    if (!uses_book(generation)) return encode_weights(*rounded(latest));
    return encode_weights(*rounded(*halfway(*weights_before_book(), latest)));
}

std::optional<Losses> Trainer::run_generation(jobs::Pool& pool, const jobs::ShouldStop& should_stop) {
    const int generation = generations_done() + 1;
    if (generation == 1) accept_new_search();
    jobs::check_signature(folder_, self_play_signature());
    const Plan& plan = saved_->plan;
    const std::uint64_t seed = scramble(scramble(plan.seed) + generation);

    // Self-play uses the weights as they are after rounding for the file.
    const SelfPlayJob job{encode_weights(*rounded(saved_->learner.average)), seed + 1,
                          static_cast<int>(plan.rounds_per_generation), playouts_in(generation), tuning_in(generation)};
    const auto rounds = play_rounds(job, pool, should_stop);
    if (!rounds) return std::nullopt;

    write_checksummed(file("rounds", generation), std::as_bytes(std::span(*rounds)));
    add_to_window(*rounds, generation);
    const Losses losses = learn(saved_->learner, window_, book_samples_in(generation), steps_in(generation, plan),
                                learning_rate(generation), seed);
    const std::string learned = result_of(generation);
    os::replace_file(file("weights", generation), learned);
    os::replace_file(folder_ / "weights.bin", learned);
    saved_->generations = generation;
    save();
    return losses;
}

}  // namespace cathedral::training
