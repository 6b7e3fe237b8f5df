// Many matches between two bots, side by side.
#pragma once

#include <filesystem>
#include <functional>

#include "tools/arena/client.hpp"
#include "tools/arena/statistics.hpp"
#include "tools/jobs/pool.hpp"

namespace cathedral::arena {

struct Series {
    SeriesSettings settings;
    Summary summary;
    int resumed = 0;                        // how many of its matches an earlier run played
    bool resumed_unchecked = false;         // their folder doesn't say what the bots were made of
    std::optional<std::string> bot_change;  // what ended it early, such as "bot.py differs"

    std::optional<SprtStatus> sprt() const;

    // False when it was stopped with matches still to play.
    bool is_finished() const;
};

// Called after each match, by one thread at a time.
using Progress = std::function<void(const Series&, const MatchResult&)>;

// Plays until the matches are done, the SPRT decides, a bot's files change or the caller stops it, and leaves no bot
// running. With a folder it saves each match there and skips those already saved. Throws InputError for a folder or a
// bot that can't be used. With a pool, each match is a shard. Without, bots are kept running from match to match.
Series play_series(const SeriesSettings& settings, const std::optional<std::filesystem::path>& folder,
                   const Callbacks& callbacks, const Progress& progress, jobs::Pool* pool);

}  // namespace cathedral::arena
