#include "tools/arena/series.hpp"

#include <atomic>
#include <cassert>
#include <future>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "base/input_error.hpp"
#include "tools/arena/file_watcher.hpp"
#include "tools/arena/match_shard.hpp"
#include "tools/arena/results_folder.hpp"

namespace cathedral::arena {

namespace {

class SeriesRunner {
public:
    SeriesRunner(const SeriesSettings& settings, const std::optional<std::filesystem::path>& folder,
                 const Callbacks& callbacks, const Progress& progress)
        : series_{settings}, progress_(progress) {
        callbacks_.trace = callbacks.trace;
        callbacks_.should_stop = [this, asked = callbacks.should_stop] { return ended_ || (asked && asked()); };
        if (!folder) return;
        for (const MatchResult& result : folder_.emplace(*folder, settings).earlier()) {
            if (result.number > settings.matches) continue;
            count(result);
            played_earlier_.insert(result.number);
            ++series_.resumed;
        }
        folder_name_ = folder->string();
        files_ = folder_->earlier_files();
        series_.resumed_unchecked = series_.resumed > 0 && !files_;
    }

    Series run() {
        const SeriesSettings& settings = series_.settings;
        bots_are_new_ = !files_;
        FileWatcher& watcher = watcher_.emplace(settings.commands, files_.value_or(BotFiles()).outputs);
        refuse_other_bots(watcher.files(), Comparison::all);
        if (series_.is_finished()) return series_;
        try {
            Referee(settings, callbacks_, 0).check_bots();
            watcher.refresh(bots_are_new_);
            if (accept_files(watcher.files())) run_slots();
        } catch (const Stopped&) {
            ended_ = true;
        }
        // A bot may write its log only as it quits.
        watcher.refresh(bots_are_new_);
        if (files_ && folder_) {
            files_->add_outputs(watcher.files().outputs);
            folder_->update_files(*files_);
        }
        return series_;
    }

    Series run_in(jobs::Pool& pool) {
        if (files_) {
            refuse_other_bots(local_files(*files_), Comparison::shared);
            std::optional<BotFiles> remote;
            const auto deliver = [&](std::size_t /*index*/, const std::string& result) {
                remote = workers_files(result);
            };
            pool.run({to_files_shard(series_.settings, *files_)}, deliver, callbacks_.should_stop);
            if (!remote) throw std::runtime_error("interrupted; the same command resumes");
            refuse_other_bots(*remote, Comparison::earlier, " on a worker");
        }
        ended_ = series_.is_finished();
        // The first match goes alone, so that a mistyped command ends the run before it has forfeited the others.
        for (bool first = true;; first = false) {
            std::vector<int> numbers;
            std::vector<std::string> shards;
            for (std::optional<int> number; numbers.size() < (first ? 1 : shards_in_batch) && (number = next_match());)
                shards.push_back(to_shard(series_.settings, numbers.emplace_back(*number), first, files_));
            if (shards.empty()) return series_;
            const auto deliver = [&](std::size_t index, const std::string& result) {
                const PlayedMatch played = played_match(series_.settings, numbers[index], result);
                if (accept_workers_files(workers_files(result))) record(played);
            };
            pool.run(shards, deliver, callbacks_.should_stop);
        }
    }

private:
    void refuse_other_bots(const BotFiles& now, Comparison comparison, const std::string& place = "") const {
        if (const auto change = files_ ? difference(*files_, now, comparison) : std::nullopt)
            throw InputError(folder_name_ + " was played by other bots: " + *change + place +
                             "; restore the bots' files, or use another folder");
    }

    BotFiles local_files(const BotFiles& known) const {
        return FileWatcher(series_.settings.commands, known.outputs).files();
    }

    // Every match must be played with the same files as the first. If not, the series ends.
    bool accept_files(const BotFiles& now, const std::string& place = "") {
        if (!files_) files_ = now;
        if (const auto change = difference(*files_, now, Comparison::earlier)) return reject(*change + place);
        files_->add_outputs(now.outputs);
        return true;
    }

    bool accept_workers_files(const BotFiles& remote) {
        if (ended_) return false;
        if (const auto change = files_ ? std::nullopt : difference(remote, local_files(remote), Comparison::shared))
            return reject(*change + " on a worker");
        return accept_files(remote, " on a worker");
    }

    bool reject(const std::string& change) {
        series_.bot_change = change;
        ended_ = true;
        return false;
    }

    // A test takes the matches in the order of their numbers, so that its verdict doesn't depend on which ended first.
    void count(const MatchResult& result) {
        if (!series_.settings.sprt) return series_.summary.add(result);
        waiting_.emplace(result.number, result);
        while (!series_.is_finished() && waiting_.contains(next_counted_))
            series_.summary.add(waiting_.extract(next_counted_++).mapped());
    }

    void run_slots() {
        const SeriesSettings& settings = series_.settings;
        std::vector<std::future<void>> slots;
        for (int slot = 1; slot <= std::min(settings.jobs, settings.matches - series_.resumed); ++slot)
            slots.push_back(std::async(std::launch::async, [this, slot] { run_slot(slot); }));
        for (std::future<void>& slot : slots) slot.get();
    }

    void run_slot(int slot) {
        try {
            Referee referee(series_.settings, callbacks_, slot);
            while (const std::optional<int> number = next_match()) record(referee.play(*number));
        } catch (const Stopped&) {
            return;
        } catch (...) {
            ended_ = true;
            throw;
        }
    }

    std::optional<int> next_match() {
        const std::scoped_lock lock(mutex_);
        while (played_earlier_.contains(next_number_)) ++next_number_;
        if (next_number_ > series_.settings.matches || callbacks_.should_stop()) return std::nullopt;
        return next_number_++;
    }

    void record(const PlayedMatch& played) {
        const std::scoped_lock lock(mutex_);
        // A late result mustn't reopen a decided test, and the signal that stops us may have struck the bot too.
        if (ended_ || (played.result.result.is_early() && callbacks_.should_stop())) return;
        if (watcher_) {
            watcher_->refresh(std::exchange(bots_are_new_, false));
            if (!accept_files(watcher_->files())) return;
        }
        assert(files_);
        if (folder_) folder_->save(played.result, played.sgf, *files_);
        count(played.result);
        if (series_.is_finished()) ended_ = true;
        if (progress_) progress_(series_, played.result);
    }

    Series series_;
    const Progress& progress_;
    Callbacks callbacks_;
    std::optional<ResultsFolder> folder_;
    std::string folder_name_;
    std::optional<BotFiles> files_;
    std::optional<FileWatcher> watcher_;  // when the bots run here
    bool bots_are_new_ = false;
    std::set<int> played_earlier_;
    int next_number_ = 1;
    std::map<int, MatchResult> waiting_;
    int next_counted_ = 1;
    std::atomic<bool> ended_ = false;
    std::mutex mutex_;
};

}  // namespace

std::optional<SprtStatus> Series::sprt() const {
    if (!settings.sprt) return std::nullopt;
    return run_sprt(*settings.sprt, summary.matches.tally);
}

bool Series::is_finished() const {
    const std::optional<SprtStatus> test = sprt();
    return summary.matches.tally.count() >= settings.matches || (test && test->is_decided());
}

Series play_series(const SeriesSettings& settings, const std::optional<std::filesystem::path>& folder,
                   const Callbacks& callbacks, const Progress& progress, jobs::Pool* pool) {
    SeriesRunner runner(settings, folder, callbacks, progress);
    return pool != nullptr ? runner.run_in(*pool) : runner.run();
}

}  // namespace cathedral::arena
