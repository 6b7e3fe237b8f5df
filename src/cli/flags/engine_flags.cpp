#include "cli/flags/engine_flags.hpp"

#include <iostream>
#include <random>

#include "engine/book/advice.hpp"
#include "engine/levels.hpp"
#include "engine/search/tuning.hpp"
#include "network/weights.hpp"
#include "os/files.hpp"
#include "tools/book/grower.hpp"

namespace cathedral::cli {

namespace {

constexpr std::uint64_t max_playouts = 1'000'000'000'000;
constexpr int max_movetime = 7 * 24 * 60 * 60 * 1000;
constexpr int min_megabytes = 8;
constexpr int max_megabytes = 65536;

}  // namespace

void EngineFlags::describe(Flags& flags, std::string_view default_effort) {
    flags.integer("--level", "N", level_, lowest_level, highest_level,
                  "The strength, from 0 to 8 (default: " + std::string(default_effort) + ")");
    flags.integer("--playouts", "N", playouts_, 1, max_playouts, "Or search this many playouts a move").excludes = {
        "--level"};
    flags.integer("--movetime", "MS", movetime_, 1, max_movetime, "Or search this many milliseconds a move")
        .excludes = {"--level", "--playouts"};
    flags.integer("--threads", "N", options_.threads, 1, max_threads, "Search on this many threads");
    flags.integer("--memory", "MB", options_.memory_megabytes, min_megabytes, max_megabytes,
                  "The most memory that the search may take");
    flags.integer("--seed", "N", seed_, 0, UINT64_MAX, "Repeat a run that has one thread and no time limit");
    flags.add("--weights", "FILE", "Use a network from `cathedral train`", [this](const std::string& path) {
        options_.weights = os::read_file(path);
        network::decode_weights(options_.weights);
    });
    flags.add("--tune", "LIST", "Change the search's constants, as in exploration=2,width=48",
              [this](const std::string& changes) {
                  parse_tuning(changes);
                  options_.tuning = changes;
              });
}

void EngineFlags::describe_book(Flags& flags) {
    flags.toggle("--no-book", no_book_, "Play without the opening book, which levels 0 to 6 never use");
    const auto read = [this](const std::string& path) {
        book::decode(options_.book.emplace(os::read_file(book::book_file_at(path))));
    };
    flags.add("--book", "FILE", "Or use one from `cathedral book` in its place", read).excludes = {"--no-book"};
}

void EngineFlags::warn_of_idle_book(const Rules& rules, int usual_level) const {
    if (!options_.book) return;
    if (!book::suits(rules))
        std::cerr << "cathedral: --book has no effect under " << to_string(rules) << '\n';
    else if (!limit().value_or(level_request(usual_level)).book)
        std::cerr << "cathedral: --book has no effect at level " << level_.value_or(usual_level) << '\n';
}

EngineOptions EngineFlags::options(std::optional<std::uint64_t> usual_seed) const {
    EngineOptions options = options_;
    options.seed = seed_ ? *seed_ : usual_seed ? *usual_seed : std::random_device()();
    if (no_book_) options.book = "";
    return options;
}

std::optional<Request> EngineFlags::limit() const {
    if (level_) return level_request(*level_);
    if (playouts_) return Request{.playouts = playouts_, .book = true};
    if (movetime_) return Request{.movetime = std::chrono::milliseconds(*movetime_), .book = true};
    return std::nullopt;
}

}  // namespace cathedral::cli
