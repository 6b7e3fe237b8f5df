#include "tools/tournament/director.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <utility>

#include "base/input_error.hpp"
#include "tools/arena/file_watcher.hpp"
#include "tools/arena/match_shard.hpp"

namespace cathedral::tournament {

using arena::BotFiles;
using arena::Comparison;

namespace {

// What one bot is made of. An anchor is made of nothing, as its level is the same on every machine.
struct Watch {
    std::optional<BotFiles> files;              // what all its matches must be played with
    std::optional<arena::FileWatcher> watcher;  // when it runs here
    bool is_new = true;                         // until its first match has ended
};

class Director {
public:
    Director(const Plan& plan, Folder* folder, const arena::Callbacks& callbacks, const Progress& progress)
        : plan_(plan), tournament_{plan}, folder_(folder), progress_(progress), watches_(plan.entrants.size()) {
        callbacks_.trace = callbacks.trace;
        callbacks_.should_stop = [this, asked = callbacks.should_stop] { return ended_ || (asked && asked()); };
        tournament_.faults.resize(plan.entrants.size());
        if (folder != nullptr) tournament_.games = folder->earlier();
        tournament_.resumed = tournament_.games.size();
        for (std::size_t bot = 0; bot < watches_.size(); ++bot) {
            Watch& watch = watches_[bot];
            if (folder != nullptr) watch.files = folder->files_of(plan.entrants[bot]);
            if (plan.entrants[bot].level) watch.files = BotFiles();
            watch.is_new = !watch.files;
        }
    }

    Tournament run_here() {
        for (std::size_t bot = 0; bot < watches_.size(); ++bot)
            if (!plan_.entrants[bot].level)
                refuse_change(bot, watches_[bot].watcher.emplace(local_watcher(bot)).files(), Comparison::all);
        const std::vector<std::size_t> due = bots_due();
        share_out(due.size(), [&](int slot, const NextIndex& next) {
            while (const auto index = next()) try_here(due[*index], slot);
        });
        const std::vector<Fixture> fixtures = fixtures_after_trials();
        share_out(fixtures.size(), [&](int slot, const NextIndex& next) { play_here(fixtures, slot, next); });
        for (const std::size_t bot : due) note_last_outputs(bot);
        return tournament_;
    }

    Tournament run_in(jobs::Pool& pool) {
        for (std::size_t bot = 0; bot < watches_.size(); ++bot)
            if (!watches_[bot].is_new) refuse_change(bot, local_watcher(bot).files(), Comparison::shared);
        try_in(pool, bots_due());
        const std::vector<Fixture> fixtures = fixtures_after_trials();
        for (std::size_t first = 0; first < fixtures.size() && !callbacks_.should_stop();
             first += arena::shards_in_batch)
            play_in(pool,
                    std::span(fixtures).subspan(first, std::min(arena::shards_in_batch, fixtures.size() - first)));
        return tournament_;
    }

private:
    using NextIndex = std::function<std::optional<std::size_t>()>;

    // Runs `work` on a thread for each job. Between them, they are given each index below `count` once.
    void share_out(std::size_t count, const std::function<void(int slot, const NextIndex&)>& work) {
        std::atomic<std::size_t> taken = 0;
        const NextIndex next = [&]() -> std::optional<std::size_t> {
            const std::size_t index = taken++;
            return index < count && !callbacks_.should_stop() ? std::optional(index) : std::nullopt;
        };
        const auto run_slot = [&](int slot) {
            try {
                work(slot, next);
            } catch (const arena::Stopped&) {
                return;
            } catch (...) {
                ended_ = true;
                throw;
            }
        };
        std::vector<std::future<void>> slots(std::min<std::size_t>(plan_.settings.jobs, count));
        int number = 0;
        for (std::future<void>& slot : slots) slot = std::async(std::launch::async, run_slot, ++number);
        for (std::future<void>& slot : slots) slot.get();
    }

    // Those with a match still to play.
    std::vector<std::size_t> bots_due() const {
        std::set<std::size_t> due;
        for (const Fixture& fixture : tournament_.unplayed()) due.insert(fixture.pair.begin(), fixture.pair.end());
        return {due.begin(), due.end()};
    }

    std::vector<Fixture> fixtures_after_trials() const {
        if (callbacks_.should_stop()) return {};
        progress_.after_trials(tournament_);
        std::vector<Fixture> fixtures = tournament_.playable();
        if (fixtures.empty() && tournament_.games.empty()) throw InputError("no pair has two bots that can play");
        return fixtures;
    }

    void try_here(std::size_t bot, int slot) {
        const arena::SeriesSettings series = plan_.series({bot, bot});
        const std::optional<std::string> fault = arena::Referee(series, callbacks_, slot).trial_fault(arena::side_a);
        const std::scoped_lock lock(mutex_);
        // The signal that stops us may have struck the bot too.
        if (!callbacks_.should_stop()) tournament_.faults[bot] = fault;
        if (Watch& watch = watches_[bot]; watch.watcher) {
            watch.watcher->refresh(watch.is_new);
            accept_files(bot, watch.watcher->files());
        }
    }

    // A pair's bots keep running for as long as that pair's matches come.
    void play_here(const std::vector<Fixture>& fixtures, int slot, const NextIndex& next) {
        for (std::optional<std::size_t> index = next(); index;) {
            const Pair pair = fixtures[*index].pair;
            const arena::SeriesSettings series = plan_.series(pair);
            arena::Referee referee(series, callbacks_, slot);
            for (; index && fixtures[*index].pair == pair; index = next())
                record(pair, referee.play(fixtures[*index].number), std::nullopt);
        }
    }

    // A bot may write its log only as it quits.
    void note_last_outputs(std::size_t bot) {
        Watch& watch = watches_[bot];
        if (folder_ == nullptr || !watch.watcher || !watch.files || watch.is_new) return;
        watch.watcher->refresh(!was_resumed(bot));
        watch.files->add_outputs(watch.watcher->files().outputs);
        folder_->save_files(plan_.entrants[bot], *watch.files);
    }

    bool was_resumed(std::size_t bot) const {
        return std::any_of(folder_->earlier().begin(), folder_->earlier().end(),
                           [bot](const Game& game) { return game.pair[0] == bot || game.pair[1] == bot; });
    }

    void try_in(jobs::Pool& pool, const std::vector<std::size_t>& due) {
        if (due.empty()) return;
        std::vector<std::string> shards(due.size());
        std::transform(due.begin(), due.end(), shards.begin(), [&](std::size_t bot) {
            return arena::to_trial_shard(plan_.series({bot, bot}), watches_[bot].files);
        });
        std::map<std::size_t, BotFiles> remote;
        const auto deliver = [&](std::size_t index, const std::string& result) {
            tournament_.faults[due[index]] = arena::workers_fault(result);
            remote[due[index]] = arena::workers_files(result);
        };
        pool.run(shards, deliver, callbacks_.should_stop);
        for (const auto& [bot, files] : remote) {
            refuse_change(bot, files, Comparison::earlier, " on a worker");
            if (!watches_[bot].is_new) continue;
            watches_[bot].files = files;
            if (const auto change = difference(files, local_watcher(bot).files(), Comparison::shared))
                throw InputError(plan_.entrants[bot].name + " is another bot on a worker: " + *change);
        }
    }

    void play_in(jobs::Pool& pool, std::span<const Fixture> fixtures) {
        std::vector<std::string> shards;
        for (const auto& [pair, number] : fixtures) {
            BotFiles known;
            for (const std::size_t bot : pair) known.add_outputs(watches_[bot].files.value_or(BotFiles()).outputs);
            const bool has_new_bot = watches_[pair[0]].is_new || watches_[pair[1]].is_new;
            shards.push_back(
                arena::to_shard(plan_.series(pair), number, false, has_new_bot ? std::nullopt : std::optional(known)));
        }
        const auto deliver = [&](std::size_t index, const std::string& result) {
            const auto& [pair, number] = fixtures[index];
            record(pair, arena::played_match(plan_.settings, number, result), arena::workers_files(result));
        };
        pool.run(shards, deliver, callbacks_.should_stop);
    }

    void record(const Pair& pair, const arena::PlayedMatch& played, const std::optional<BotFiles>& workers_files) {
        const std::scoped_lock lock(mutex_);
        if (ended_ || (played.result.result.is_early() && callbacks_.should_stop())) return;
        for (const std::size_t bot : pair) {
            Watch& watch = watches_[bot];
            if (watch.watcher) watch.watcher->refresh(watch.is_new);
            if (watch.watcher && !accept_files(bot, watch.watcher->files())) return;
            if (workers_files && !accept_files(bot, *workers_files, " on a worker")) return;
        }
        for (const std::size_t bot : pair) {
            watches_[bot].is_new = false;
            if (folder_ != nullptr) folder_->save_files(plan_.entrants[bot], watches_[bot].files.value_or(BotFiles()));
        }
        tournament_.games.push_back(
            {pair, played.result, folder_ != nullptr ? folder_->save(pair, played.result, played.sgf) : ""});
        progress_.after_game(tournament_);
    }

    arena::FileWatcher local_watcher(std::size_t bot) const {
        return {std::span(&plan_.entrants[bot].command, 1), watches_[bot].files.value_or(BotFiles()).outputs};
    }

    void refuse_change(std::size_t bot, const BotFiles& now, Comparison comparison,
                       const std::string& place = "") const {
        const std::optional<BotFiles>& files = watches_[bot].files;
        if (const auto change = files ? difference(*files, now, comparison) : std::nullopt)
            throw InputError(folder_->path().string() + " was played by another " + plan_.entrants[bot].name + ": " +
                             *change + place + "; restore its files, give this one a new name, or use another folder");
    }

    // If the bot has changed, the tournament ends.
    bool accept_files(std::size_t bot, const BotFiles& now, const std::string& place = "") {
        std::optional<BotFiles>& files = watches_[bot].files;
        if (!files) files = now;
        if (const auto change = difference(*files, now, Comparison::earlier)) {
            tournament_.bot_change = plan_.entrants[bot].name + "'s " + *change + place;
            ended_ = true;
            return false;
        }
        files->add_outputs(now.outputs);
        return true;
    }

    const Plan& plan_;
    Tournament tournament_;
    Folder* folder_;
    const Progress& progress_;
    arena::Callbacks callbacks_;
    std::vector<Watch> watches_;
    std::atomic<bool> ended_ = false;
    std::mutex mutex_;
};

}  // namespace

Tournament direct(const Plan& plan, Folder* folder, jobs::Pool* pool, const arena::Callbacks& callbacks,
                  const Progress& progress) {
    Director director(plan, folder, callbacks, progress);
    return pool != nullptr ? director.run_in(*pool) : director.run_here();
}

}  // namespace cathedral::tournament
