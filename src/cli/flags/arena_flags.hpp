// The flags that say how bots' matches are played and kept, the same for `match` and `tournament`.
#pragma once

#include "cli/flags/pool_flags.hpp"
#include "tools/arena/client.hpp"
#include "tools/arena/settings.hpp"

namespace cathedral::cli {

class ArenaFlags {
public:
    // All but --matches, which means something else to each command.
    void describe(Flags& flags);

    // Throws InputError for flags that don't go together.
    arena::SeriesSettings settings() const;

    const std::optional<std::string>& folder() const { return folder_; }

    // These two write to the log, which must outlive them. Without --via there is no pool.
    arena::Callbacks callbacks(ProgressLog& log) const;
    std::unique_ptr<jobs::Pool> pool(ProgressLog& log) const;

    // Throws std::runtime_error for a run that ended early.
    void check_ending(const std::optional<std::string>& bot_change, bool is_finished) const;

private:
    arena::SeriesSettings settings_;
    std::optional<int> opening_moves_;
    double increment_ = 0;
    double timeout_ = settings_.timeout.count();
    std::optional<std::string> folder_;
    bool trace_ = false;
    PoolFlags workers_;
};

}  // namespace cathedral::cli
