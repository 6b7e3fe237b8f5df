// The computer player, as every front end sees it.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace cathedral {

struct LineStep {
    Turn turn;
    Colour mover = dark;

    friend bool operator==(const LineStep&, const LineStep&) = default;
};

// One turn and what the engine expects of it. Every figure is from the mover's side.
struct Candidate {
    Turn turn;
    double margin = 0;      // the opponent's final points in this round less the mover's
    double win_chance = 0;  // of the match when the lead is known, else of the round; a draw counts half
    std::uint64_t playouts = 0;
    bool proven = false;         // the margin is exact, though another turn's may be higher
    std::vector<LineStep> line;  // the main line, which starts with the turn
    double searched_margin = 0;  // as its own playouts have it, before it is held to the turn above
};

struct Analysis {
    std::vector<Candidate> candidates;  // best first, by margin too; empty only when the round is over
    bool solved = false;                // no turn beats the first, so its margin is the position's exact value
    // By Square: the chance that it ends as Dark's building or territory, less the same for Light.
    std::array<float, square_limit> ownership{};
    std::uint64_t playouts = 0;
    std::chrono::milliseconds elapsed{};
};

// How the lower levels err. In a lapse, choose() doesn't search but draws a move by its prior. There are none once
// nothing is left to contest.
struct Lapses {
    float chance = 0;       // for each move
    float temperature = 1;  // the higher, the more careless
};

// A search ends at the first limit that it reaches. With none, it runs until it is stopped or has proven its answer.
struct Request {
    std::optional<std::uint64_t> playouts;
    std::optional<std::chrono::milliseconds> movetime;
    std::optional<int> lead;  // in a match's last round, how many points the mover is ahead so far, with any bonus
    Lapses lapses;
    int lines = 1;       // how many candidates analyze() reports
    bool book = false;   // whether choose() plays from the opening book while it can
    bool naive = false;  // whether choose() builds as a small child does, until nothing is left to contest
    bool brisk = false;  // whether choose() stops once its move is clear, under rules where that costs little

    // Both are called on the thread that called the engine: the first many times a millisecond, the second from
    // analyze() a few times a second.
    std::function<bool()> should_stop;
    std::function<void(const Analysis&)> on_progress;
};

struct EngineOptions {
    std::uint64_t seed = 1;
    int threads = 1;
    int memory_megabytes = 256;
    std::string tuning;               // changes to the search's constants, such as `exploration=2,width=48`
    std::string weights;              // the contents of a weights file, to use in place of the built-in network
    std::optional<std::string> book;  // the contents of a book file, in place of the built-in book; empty for none
};

// With one thread and a limit in playouts, an answer depends only on the seed, the position and the request, on every
// machine. A search with no such limit carries on from what earlier ones found.
class Engine {
public:
    // Throws InputError for bad tuning or weights, or a bad book.
    explicit Engine(const EngineOptions& options = {});
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    // A legal turn, however soon it is stopped. The round must not be over.
    Turn choose(const Position& position, const Request& request);

    Analysis analyze(const Position& position, const Request& request);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace cathedral
