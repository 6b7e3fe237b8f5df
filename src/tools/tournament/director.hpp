// Runs a tournament's matches, here or on workers.
#pragma once

#include <functional>

#include "tools/arena/client.hpp"
#include "tools/jobs/pool.hpp"
#include "tools/tournament/folder.hpp"

namespace cathedral::tournament {

// Each is called by one thread at a time.
struct Progress {
    std::function<void(const Tournament&)> after_trials;
    std::function<void(const Tournament&)> after_game;  // which is the last of its games
};

// Gives each bot a trial start, and then plays until the matches are done, a bot's files change or the caller stops it.
// With a folder it saves each match there and skips those already saved. Throws InputError if a bot isn't the one that
// played those, or if no match can be played. With a pool, each trial and each match is a shard.
Tournament direct(const Plan& plan, Folder* folder, jobs::Pool* pool, const arena::Callbacks& callbacks,
                  const Progress& progress);

}  // namespace cathedral::tournament
