// The flags that set up the computer player, the same for every subcommand.
#pragma once

#include <cstdint>
#include <optional>

#include "cli/flags/flags.hpp"
#include "engine/engine.hpp"

namespace cathedral::cli {

inline constexpr int max_threads = 256;

// --level, --playouts or --movetime; and --threads, --memory, --seed and the like.
class EngineFlags {
public:
    // The text tells --help how hard the engine works when no limit is given.
    void describe(Flags& flags, std::string_view default_effort);

    // For a command that plays moves.
    void describe_book(Flags& flags);

    // No error, since the rules or the level may change during the run.
    void warn_of_idle_book(const Rules& rules, int usual_level) const;

    // Without --seed, each call has the usual one, or else a new one.
    EngineOptions options(std::optional<std::uint64_t> usual_seed = {}) const;

    // Empty when none of the three limits was given.
    std::optional<Request> limit() const;

    std::optional<int> level() const { return level_; }

private:
    std::optional<int> level_;
    std::optional<std::uint64_t> playouts_;
    std::optional<int> movetime_;
    std::optional<std::uint64_t> seed_;
    EngineOptions options_;
    bool no_book_ = false;
};

}  // namespace cathedral::cli
