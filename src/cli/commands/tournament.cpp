#include <algorithm>
#include <cmath>
#include <iostream>

#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/arena_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "engine/levels.hpp"
#include "records/encoding.hpp"
#include "tools/tournament/director.hpp"
#include "tools/tournament/page.hpp"

namespace cathedral::cli {

namespace {

constexpr int max_tournament_matches = 1'000'000;
constexpr std::size_t max_bots_file_bytes = std::size_t{1} << 20;

std::string time_to_go(Seconds time) {
    const long minutes = std::lround(time.count() / 60);
    if (minutes < 2) return std::to_string(std::lround(time.count())) + " s";
    return minutes < 120 ? std::to_string(minutes) + " min" : std::to_string((minutes + 30) / 60) + " h";
}

// Tells standard error how far the matches are, and what goes wrong.
class Commentary {
public:
    explicit Commentary(ProgressLog& log) : log_(log) {}

    void after_trials(const tournament::Tournament& played) {
        for (std::size_t bot = 0; bot < played.faults.size(); ++bot)
            if (const auto& fault = played.faults[bot]) log_.note(fault_line(played.plan.entrants[bot], *fault));
        if (played.resumed > 0) log_.note("Matches from earlier runs: " + std::to_string(played.resumed));
        total_ = played.games.size() + played.playable().size();
        began_ = std::chrono::steady_clock::now();
    }

    void after_game(const tournament::Tournament& played) {
        const tournament::Game& game = played.games.back();
        if (game.result.result.ending == Ending::forfeit) log_.note(forfeit_line(played.plan, game));
        const std::size_t done = played.games.size();
        const Seconds each = (std::chrono::steady_clock::now() - began_) / static_cast<double>(done - played.resumed);
        log_.status(std::to_string(done) + "/" + std::to_string(total_) + " matches, about " +
                    time_to_go(each * static_cast<double>(total_ - done)) + " to go");
    }

private:
    ProgressLog& log_;
    std::size_t total_ = 0;
    std::chrono::steady_clock::time_point began_;
};

class TournamentCommand : public Command {
public:
    void describe(Flags& flags) override {
        const auto add_bot = [this](const std::string& text) {
            add_entrant(plan_.entrants, tournament::parse_entrant(text));
        };
        flags
            .add("BOT", "NAME=COMMAND", "A name, = and a shell command that speaks GTP; give as many as you like",
                 add_bot)
            .repeats = true;
        flags.add("--bots", "FILE", "Add the bots of a file, which has a NAME=COMMAND on each line",
                  [this](const std::string& path) { read_bots(path); });
        flags.add("--levels", "LIST", "Add levels of the engine, such as 1,3,5, whose ratings fix the scale",
                  [this](const std::string& list) { add_levels(list); });
        flags
            .add("--gauntlet", "NAME", "Play only this bot's pairs; may be repeated",
                 [this](const std::string& name) { plan_.gauntlet.insert(name); })
            .repeats = true;
        flags.integer("--matches", "N", matches_, 1, max_tournament_matches, "How many matches each pair plays");
        arena_.describe(flags);
        flags.text("--app", "URL", app_, "Make the page's games open in the web app at this address");
        flags.toggle("--json", json_, "Print the report as JSON");
        flags.toggle("--csv", csv_, "Or as CSV").excludes = {"--json"};
    }

    void run() override {
        plan_.settings = arena_.settings();
        plan_.settings.matches = matches_;
        check_plan();
        check_app();
        std::optional<tournament::Folder> folder;
        if (const auto& path = arena_.folder()) folder.emplace(*path, plan_);
        const tournament::Tournament played = play(folder ? &*folder : nullptr);
        const tournament::Report report(played);
        std::cout << (json_ ? json_report(report) + "\n" : csv_ ? csv_report(report) : text_report(report));
        if (folder && !played.games.empty()) save_reports(report, folder->path());
        arena_.check_ending(played.bot_change, report.still_to_play == 0);
    }

private:
    void read_bots(const std::string& path) {
        const std::string bytes = os::read_file(path, max_bots_file_bytes);
        try {
            const records::Text text = records::decode_text(bytes);
            if (text.warning) std::cerr << "cathedral: " << path << " is not UTF-8, and is read as Windows-1252\n";
            add_entrants(plan_.entrants, text.utf8);
        } catch (const InputError& error) {
            throw InputError(path + ": " + error.what());
        }
    }

    void add_levels(const std::string& list) {
        for (const std::string_view level : split(list, ','))
            add_entrant(plan_.entrants, tournament::anchor(parse_integer(level, lowest_level, highest_level)));
    }

    void check_plan() const {
        for (const std::string& name : plan_.gauntlet)
            if (std::none_of(plan_.entrants.begin(), plan_.entrants.end(),
                             [&](const tournament::Entrant& entrant) { return entrant.name == name; }))
                throw InputError("--gauntlet: no bot is called " + quote(name));
        const std::size_t pairs = plan_.pairs().size();
        if (pairs == 0)
            throw InputError(
                "a tournament needs two bots, or one and --levels, as in: cathedral tournament "
                "'ada=python3 ada.py' --levels 1,3");
        if (pairs * matches_ > max_tournament_matches)
            throw InputError("a tournament has at most " + std::to_string(max_tournament_matches) + " matches in all");
        if (const Rules& rules = plan_.settings.rules; rules != with_colours_swapped(rules))
            throw InputError("--rules: a tournament takes no handicap; `cathedral match` does");
    }

    void check_app() const {
        if (!app_) return;
        if (!arena_.folder()) throw InputError("--app needs --out, the folder for the page");
        const bool is_web = app_->starts_with("http://") || app_->starts_with("https://");
        if (app_->find('#') != std::string::npos || !(is_web || app_->starts_with('/') || app_->starts_with('.')))
            throw InputError("--app: expected an address with no #, such as http://localhost:8420/ or ../app/, not " +
                             quote(*app_));
    }

    tournament::Tournament play(tournament::Folder* folder) const {
        const InterruptGuard guard;
        ProgressLog log;
        Commentary commentary(log);
        const tournament::Progress progress{[&](const auto& played) { commentary.after_trials(played); },
                                            [&](const auto& played) { commentary.after_game(played); }};
        return direct(plan_, folder, arena_.pool(log).get(), arena_.callbacks(log), progress);
    }

    void save_reports(const tournament::Report& report, const std::filesystem::path& folder) const {
        tournament::Viewer viewer;
        if (app_)
            viewer = [&, app = *app_](const tournament::Game& game) -> std::string {
                try {
                    return tournament::review_link(app, os::read_file(folder / game.file));
                } catch (const InputError& error) {
                    std::cerr << "cathedral: " << game.file << " won't open in the app: " << error.what() << '\n';
                    return {};
                }
            };
        // Without the byte-order mark, Excel garbles names that aren't ASCII.
        os::replace_file(folder / tournament::csv_name, "\xef\xbb\xbf" + csv_report(report));
        os::replace_file(folder / tournament::json_name, json_report(report) + "\n");
        os::replace_file(folder / tournament::page_name, html_report(report, viewer));
        std::cerr << "The page is " << (folder / tournament::page_name).string() << '\n';
    }

    tournament::Plan plan_;
    int matches_ = 10;
    ArenaFlags arena_;
    std::optional<std::string> app_;
    bool json_ = false;
    bool csv_ = false;
};

}  // namespace

std::unique_ptr<Command> make_tournament() { return std::make_unique<TournamentCommand>(); }

}  // namespace cathedral::cli
