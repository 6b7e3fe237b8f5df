#include "cli/flags/arena_flags.hpp"

#include "cli/flags/game_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/arena/opening.hpp"

namespace cathedral::cli {

void ArenaFlags::describe(Flags& flags) {
    constexpr int max_jobs = 128;
    constexpr int max_wait = 86'400;
    flags.integer("--jobs", "N", settings_.jobs, 1, max_jobs, "How many to play at once");
    describe_rules(flags, settings_.rules);
    flags.integer("--seed", "N", settings_.seed, 0, UINT64_MAX, "Decides the openings and each {seed}");
    flags.integer("--opening-moves", "N", opening_moves_, 0, arena::max_opening_moves,
                  "Random moves that start a round (default: 1 if the cathedral is placed first, or else 2)");
    flags.integer("--clock", "SECONDS", settings_.clock_seconds, 0, max_wait,
                  "Each bot's time for a round; 0 for none");
    flags.integer("--byoyomi", "SECONDS", settings_.byoyomi_seconds, 0, max_wait, "Its time for each move after that");
    flags.real("--increment", "SECONDS", increment_, 0, max_wait, "Or add this to its clock after each move");
    flags.real("--timeout", "SECONDS", timeout_, 0.001, max_wait, "The longest wait for an answer off the clock");
    flags.text("--out", "FOLDER", folder_, "Save the games and results here, and resume from what is there");
    flags.toggle("--trace", trace_, "Show everything that the bots are sent and that they write");
    workers_.describe_via(flags).excludes = {"--jobs", "--trace"};
}

arena::SeriesSettings ArenaFlags::settings() const {
    if (increment_ > 0 && (settings_.clock_seconds == 0 || settings_.byoyomi_seconds > 0))
        throw InputError("--increment needs --clock, and excludes --byoyomi");
    arena::SeriesSettings settings = settings_;
    settings.opening_moves = opening_moves_.value_or(arena::usual_opening_moves(settings.rules));
    settings.increment = std::chrono::round<std::chrono::milliseconds>(Seconds(increment_));
    settings.timeout = Seconds(timeout_);
    return settings;
}

arena::Callbacks ArenaFlags::callbacks(ProgressLog& log) const {
    arena::Callbacks callbacks{InterruptGuard::raised};
    if (trace_) callbacks.trace = [&log](const std::string& line) { log.note(line); };
    return callbacks;
}

std::unique_ptr<jobs::Pool> ArenaFlags::pool(ProgressLog& log) const {
    return workers_.has_via() ? workers_.pool(log) : nullptr;
}

void ArenaFlags::check_ending(const std::optional<std::string>& bot_change, bool is_finished) const {
    if (bot_change)
        throw std::runtime_error("stopped, as a bot's files are not the same: " + *bot_change +
                                 "; no match that was played with the change is counted");
    if (!is_finished)
        throw std::runtime_error(folder_ ? "interrupted; the same command resumes"
                                         : "interrupted; a run with --out can be resumed");
}

}  // namespace cathedral::cli
