#include <chrono>
#include <cmath>
#include <iostream>

#include "base/instruction_set.hpp"
#include "base/random.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "notation/moves.hpp"
#include "rules/random_move.hpp"

namespace cathedral::cli {

namespace {

using Clock = std::chrono::steady_clock;

// The search starts after this, where the branching is widest and the solver can't cut it short.
constexpr std::string_view opening = "g2,g3,f4,g4,h4,g5 d6,c7,d7,e7,d8";

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

struct RulesSpeed {
    long long rounds_per_second;
    long long moves_per_second;
};

RulesSpeed time_random_rounds(double seconds) {
    constexpr int rounds_between_looks = 256;
    const Position start;
    Random random(1);
    double rounds = 0;
    std::uint64_t moves = 0;
    const auto began = Clock::now();
    double elapsed = 0;
    while (elapsed < seconds) {
        for (int round = 0; round < rounds_between_looks; ++round)
            for (Position position = start; !position.is_over(); ++moves) position.play(random_move(position, random));
        rounds += rounds_between_looks;
        elapsed = seconds_since(began);
    }
    return {std::llround(rounds / elapsed), std::llround(static_cast<double>(moves) / elapsed)};
}

struct SearchSpeed {
    long long playouts_per_second;
    std::uint32_t signature;  // on one thread it changes only when the search's behaviour does
};

SearchSpeed time_search(std::uint64_t playouts, int threads) {
    Round round;
    play_moves(round, opening);
    Engine engine({.threads = threads});
    const auto began = Clock::now();
    const Analysis analysis = engine.analyze(round.position(), {.playouts = playouts, .lines = 8});
    const double elapsed = seconds_since(began);
    std::uint64_t signature = 0;
    for (const Candidate& candidate : analysis.candidates)
        signature = scramble(signature + candidate.playouts * Move::id_limit + candidate.turn.move.id());
    return {std::llround(static_cast<double>(analysis.playouts) / elapsed), static_cast<std::uint32_t>(signature)};
}

class Bench : public Command {
public:
    void describe(Flags& flags) override {
        flags.real("--seconds", "S", seconds_, 0.001, 3600, "Play random rounds, on one thread, for this long");
        flags.integer("--playouts", "N", playouts_, 1, 1'000'000'000, "Then search this many playouts");
        flags.integer("--threads", "N", threads_, 1, max_threads, "Search on this many threads");
        flags.toggle("--json", json_, "Print one line of JSON");
    }

    void run() override {
        const RulesSpeed rules = time_random_rounds(seconds_);
        const SearchSpeed search = time_search(playouts_, threads_);
        if (json_)
            std::cout << R"({"random_rounds_per_second":)" << rules.rounds_per_second
                      << R"(,"random_moves_per_second":)" << rules.moves_per_second << R"(,"playouts_per_second":)"
                      << search.playouts_per_second << R"(,"search_signature":)" << search.signature
                      << R"(,"instruction_set":")" << instruction_set() << "\"}\n";
        else
            std::cout << "Random rounds a second  " << rules.rounds_per_second << "\nRandom moves a second   "
                      << rules.moves_per_second << "\nPlayouts a second       " << search.playouts_per_second
                      << "\nSearch signature        " << search.signature << "\nInstruction set         "
                      << instruction_set() << '\n';
    }

private:
    double seconds_ = 1;
    std::uint64_t playouts_ = 10000;
    int threads_ = 1;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_bench() { return std::make_unique<Bench>(); }

}  // namespace cathedral::cli
