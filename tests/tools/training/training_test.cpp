#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>

#include "base/input_error.hpp"
#include "network/evaluator.hpp"
#include "os/files.hpp"
#include "tools/training/book_samples.hpp"
#include "tools/training/checksummed_file.hpp"
#include "tools/training/self_play.hpp"
#include "tools/training/self_play_shard.hpp"
#include "tools/training/trainer.hpp"

namespace cathedral::training {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const jobs::ShardKinds kinds{{"training", {run_self_play_shard, self_play_signature}}};

std::deque<PlayedRound> some_rounds(int count) {
    std::deque<PlayedRound> rounds;
    for (int seed = 0; seed < count; ++seed) rounds.push_back(play_round(network::built_in_weights(), seed, 12, {}));
    return rounds;
}

class TrainerTest : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder); }

    std::string train(const std::string& name, int generations, int threads, std::uint64_t seed = 1,
                      const network::Weights* start = nullptr) const {
        Trainer trainer(folder / name, {.seed = seed, .rounds_per_generation = 2}, start);
        while (trainer.generations_done() < generations)
            trainer.run_generation(*jobs::make_thread_pool(threads, kinds), [] { return false; });
        return os::read_file(folder / name / "weights.bin");
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("cathedral-training-" + std::to_string(getpid()));
};

TEST(Samples, HoldLegalMovesWhoseSharesAddUp) {
    const auto rounds = some_rounds(8);
    Random random(1);
    for (int draw = 0; draw < 500; ++draw) {
        const Sample sample = draw_sample(rounds, random);
        int total = 0;
        for (int i = 0; i < sample.example.rated_count; ++i) {
            ASSERT_TRUE(sample.position.is_legal(sample.example.rated[i]));
            total += sample.example.shares[i];
        }
        EXPECT_NEAR(total, 65535, max_rated_moves + 1);
    }
}

TEST(BookSamples, HoldLegalMovesAndTheMoversMargins) {
    Evaluator evaluator(network::built_in_weights());
    const std::vector<Sample> samples = samples_of(book::built_in_book());
    ASSERT_GT(samples.size(), book::built_in_book().entries.size());
    float error = 0;
    for (const Sample& sample : samples) {
        for (int i = 0; i < sample.example.rated_count; ++i)
            ASSERT_TRUE(sample.position.is_legal(sample.example.rated[i]));
        error += std::abs(evaluator.estimate(sample.position).margin - sample.example.margin);
    }
    EXPECT_LT(error / static_cast<float>(samples.size()), 1);
}

TEST(Gradient, MatchesFiniteDifferencesInEveryLayer) {
    const auto rounds = some_rounds(2);
    Random random(2);
    std::vector<Sample> samples;
    while (samples.size() < 12) {
        Sample sample = draw_sample(rounds, random);
        // The spread's target moves with the margin's error, and isn't carried back. Past its cap it stands still.
        sample.example.result += 100;
        samples.push_back(sample);
    }
    const auto weights = as_floats(network::built_in_weights());
    const auto gradient = std::make_unique<Gradient>();
    const auto loss = [&] {
        gradient->begin(*weights);
        double total = 0;
        for (const Sample& sample : samples) total += gradient->add(sample).total;
        return total;
    };
    loss();
    const std::vector<float> slopes(gradient->sum().values().begin(), gradient->sum().values().end());
    const std::vector<std::size_t> starts{offsetof(FloatWeights, by_square),
                                          offsetof(FloatWeights, by_place),
                                          offsetof(FloatWeights, by_global),
                                          offsetof(FloatWeights, blocks),
                                          offsetof(FloatWeights, blocks) + offsetof(Block, mix),
                                          offsetof(FloatWeights, blocks) + sizeof(Block),
                                          offsetof(FloatWeights, summary_by_global),
                                          offsetof(FloatWeights, summary_by_zone),
                                          offsetof(FloatWeights, head_by_summary),
                                          offsetof(FloatWeights, margin),
                                          offsetof(FloatWeights, move_by_square),
                                          offsetof(FloatWeights, move_by_placing),
                                          offsetof(FloatWeights, logit_by_kind),
                                          offsetof(FloatWeights, logit_by_head),
                                          offsetof(FloatWeights, owner),
                                          sizeof(FloatWeights)};
    for (std::size_t layer = 0; layer + 1 < starts.size(); ++layer) {
        const std::size_t begin = starts[layer] / sizeof(float);
        const std::size_t end = starts[layer + 1] / sizeof(float);
        double length = 0;
        for (std::size_t i = begin; i < end; ++i) length += slopes[i] * slopes[i];
        length = std::sqrt(length);
        constexpr double step = 0.002;
        const auto loss_after = [&](double distance) {
            *weights = *as_floats(network::built_in_weights());
            for (std::size_t i = begin; i < end; ++i)
                weights->values()[i] += static_cast<float>(distance * slopes[i] / length);
            return loss();
        };
        EXPECT_NEAR((loss_after(step) - loss_after(-step)) / (2 * step) / length, 1, 0.05) << "layer " << layer;
    }
}

TEST(Forward, AgreesWithTheIntegersOfPlay) {
    const auto weights = as_floats(network::built_in_weights());
    const auto pass = std::make_unique<ForwardPass>();
    Evaluator evaluator(network::built_in_weights());
    std::array<MoveFeatures, max_moves> described;
    std::vector<float> margin_errors;
    std::vector<float> logit_errors;
    const auto rounds = some_rounds(8);
    Random random(3);
    for (int draw = 0; draw < 200; ++draw) {
        const Position position = draw_sample(rounds, random).position;
        const Features features(position);
        pass->run(*weights, features);
        pass->prepare_moves(*weights, features);
        const float margin = static_cast<float>(position.margin(position.mover())) +
                             points_per_unit(position.rules()) * dot(pass->head(), weights->margin);
        margin_errors.push_back(std::abs(evaluator.estimate(position).margin - margin));
        network::describe_moves(position, described);
        for (const RatedMove& rated : keep_best(evaluator.rate_moves(position), 32)) {
            const auto is_rated = [&](const MoveFeatures& each) { return each.move == rated.move; };
            logit_errors.push_back(
                std::abs(rated.logit - pass->logit(*weights, *std::ranges::find_if(described, is_rated))));
        }
    }
    const auto mean = [](const std::vector<float>& errors) {
        return std::reduce(errors.begin(), errors.end()) / static_cast<float>(errors.size());
    };
    EXPECT_LT(mean(margin_errors), 0.06);
    EXPECT_LT(std::ranges::max(margin_errors), 1);
    EXPECT_LT(mean(logit_errors), 0.15);
    EXPECT_LT(std::ranges::max(logit_errors), 2);
}

TEST(Learner, LowersTheLoss) {
    const auto rounds = some_rounds(2);
    const auto state = std::make_unique<LearnerState>();
    initialise(*state, 1);
    const Losses before = learn(*state, rounds, {}, 4, 0.1F, 1);
    learn(*state, rounds, {}, 12, 0.1F, 2);
    const Losses after = learn(*state, rounds, {}, 4, 0.1F, 1);
    EXPECT_LT(after.policy, before.policy);
    EXPECT_LT(after.margin, before.margin);
}

TEST_F(TrainerTest, GivesTheSameWeightsHoweverTheRunIsCut) {
    const std::string whole = train("whole", 3, 1);
    EXPECT_TRUE(train("cut", 2, 2) != whole);
    {
        Trainer stopped(folder / "cut", {.rounds_per_generation = 2});
        EXPECT_FALSE(stopped.run_generation(*jobs::make_thread_pool(1, kinds), [] { return true; }).has_value());
        EXPECT_THAT([&] { train("cut", 3, 2); }, ThrowsMessage<InputError>(HasSubstr("in use by another run")));
    }
    EXPECT_TRUE(train("cut", 3, 2) == whole);
}

TEST_F(TrainerTest, StartsFromAGivenNetworkAndFromNoOther) {
    constexpr int last = generations_without_book + 2;
    const network::Weights& start = network::built_in_weights();
    const std::string whole = train("whole", last, 1, 1, &start);
    train("cut", last - 1, 1, 1, &start);
    train("cut", last, 1);
    EXPECT_TRUE(os::read_file(folder / "cut/state.bin") == os::read_file(folder / "whole/state.bin"));
    const auto learned = network::decode_weights(whole);
    EXPECT_NEAR(Evaluator(*learned).estimate(Position()).margin, Evaluator(start).estimate(Position()).margin, 0.2);

    const auto other = network::decode_weights(train("plain", 1, 1));
    for (const std::string name : {"whole", "plain"})
        EXPECT_THAT([&] { train(name, last, 1, 1, other.get()); },
                    ThrowsMessage<InputError>(HasSubstr("didn't start from those weights")));
}

TEST_F(TrainerTest, ReplacesNoFileThatItDidNotWrite) {
    train("begun", 1, 1);
    for (const std::string name : {"a/weights.bin", "b/weights-7.bin", "c/rounds-1.bin", "begun/weights-2.bin"}) {
        const std::filesystem::path file = folder / name;
        std::filesystem::create_directories(file.parent_path());
        os::replace_file(file, "mine");
        EXPECT_THAT([&] { train(file.parent_path().filename(), 2, 1); },
                    ThrowsMessage<InputError>(HasSubstr(name + " is not of this run")));
        EXPECT_EQ(os::read_file(file), "mine");
    }
}

TEST_F(TrainerTest, CarriesOnAfterACrashJustBeforeTheStateWasSaved) {
    const std::string weights = train("run", 1, 1);
    std::filesystem::remove(folder / "run/state.bin");
    EXPECT_TRUE(train("run", 1, 1) == weights);
}

TEST_F(TrainerTest, RefusesAnotherRunsFolderAndDamage) {
    train("run", 1, 1);
    EXPECT_THAT([&] { train("run", 2, 1, 5); }, ThrowsMessage<InputError>(HasSubstr("seed 1")));
    std::string state = os::read_file(folder / "run/state.bin");
    state[500] ^= 1;
    os::replace_file(folder / "run/state.bin", state);
    EXPECT_THAT([&] { train("run", 2, 1); }, ThrowsMessage<InputError>(HasSubstr("state.bin is damaged")));
    EXPECT_TRUE(os::read_file(folder / "run/state.bin") == state);
}

}  // namespace
}  // namespace cathedral::training
