// The game server's load benchmark. docs/reference/figures.md says how to run it.
#include <sys/resource.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cmath>
#include <cstdio>

#include "load/measurement.hpp"

namespace cathedral::load {

namespace {

void allow_connections(int count) {
    const rlim_t needed = static_cast<rlim_t>(count) + 50;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, needed);
    if (setrlimit(RLIMIT_NOFILE, &files) != 0)
        throw std::runtime_error(std::to_string(count) + " connections need " + std::to_string(needed) +
                                 " open files, and the limit is " + std::to_string(files.rlim_max) +
                                 "; raise it, or play fewer games with a shorter --interval");
}

// By nearest rank.
double percentile(const std::vector<double>& sorted, double share) {
    if (sorted.empty()) return std::nan("");
    return sorted[static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size()))) - 1];
}

struct Run {
    Settings settings;
    int games = 0;
};

// With a database, each number of games is played without it and the browsers, and then with both.
std::vector<Run> runs_of(Settings settings, const std::vector<int>& sizes) {
    settings.rated = !settings.database.empty();
    Settings empty = settings;
    empty.database.clear();
    empty.browsers = 0;
    std::vector<Run> runs;
    for (const int games : sizes) {
        runs.push_back({empty, games});
        if (settings.rated) runs.push_back({settings, games});
    }
    return runs;
}

// The number of errors.
int print_table(const Settings& settings, const std::vector<int>& sizes) {
    std::printf("Each game moves about every %g s, for %g s. The database is in %s.\n\n", settings.interval,
                settings.seconds, settings.folder.c_str());
    std::puts(
        "games  moves/s   wanted  errors   p50 ms   p99 ms   max ms  p99 ratio     MB  KB/connection"
        "  server CPU  own CPU");
    std::vector<double> p99s;
    int all_errors = 0;
    for (const auto& [setting, games] : runs_of(settings, sizes)) {
        std::fflush(stdout);
        const Figures figures = measure(setting, games);
        const std::vector<double>& times = figures.milliseconds;
        int errors = 0;
        for (const auto& [cause, count] : figures.errors) errors += count;
        p99s.push_back(percentile(times, 0.99));
        std::printf("%5d %8.0f %8.0f %7d %8.2f %8.2f %8.2f %10.2f %6.1f %14.1f %10.0f%% %7.0f%%\n", games,
                    static_cast<double>(times.size()) / settings.seconds, games / settings.interval, errors,
                    percentile(times, 0.5), p99s.back(), percentile(times, 1), p99s.back() / p99s.front(),
                    figures.resident_bytes / 1e6, figures.resident_bytes / 1e3 / (2 * games),
                    100 * figures.server_cores, 100 * figures.benchmark_cores);
        if (const std::vector<double>& pages = figures.page_milliseconds; !setting.database.empty())
            std::printf("      That was on the stored games, with %.0f pages a second: p50 %.2f ms, p99 %.2f ms.\n",
                        static_cast<double>(pages.size()) / settings.seconds, percentile(pages, 0.5),
                        percentile(pages, 0.99));
        for (const auto& [cause, count] : figures.errors) std::printf("      %d games: %s\n", count, cause.c_str());
        all_errors += errors;
    }
    return all_errors;
}

}  // namespace

}  // namespace cathedral::load

int main(int argc, char** argv) try {
    namespace load = cathedral::load;
    load::Settings settings{
        .program = CATHEDRAL_BUILD_FOLDER "/cathedral", .folder = CATHEDRAL_BUILD_FOLDER, .browsers = 100};
    std::vector<int> sizes{200, 2000};
    CLI::App app("Plays many games at once on a server of its own, and times each move's way to the opponent.");
    app.option_defaults()->always_capture_default();
    app.add_option("games", sizes, "Games at once: a run for each number")->check(CLI::Range(1, 100'000));
    app.add_option("--seconds", settings.seconds, "How long each run is timed")->check(CLI::Range(1.0, 3600.0));
    app.add_option("--interval", settings.interval, "Mean seconds between a game's moves")
        ->check(CLI::Range(0.001, 60.0));
    app.add_option("--program", settings.program, "The cathedral program")->check(CLI::ExistingFile);
    app.add_option("--folder", settings.folder, "A folder on the disk to be measured")->check(CLI::ExistingDirectory);
    app.add_option("--database", settings.database, "Play rated games, on an empty database and then on a copy of this")
        ->check(CLI::ExistingFile);
    app.add_option("--browsers", settings.browsers, "How many people browse that copy, a page a second each")
        ->check(CLI::Range(0, 10'000));
    CLI11_PARSE(app, argc, argv);
    load::allow_connections(2 * *std::max_element(sizes.begin(), sizes.end()) + settings.browsers);
    return load::print_table(settings, sizes) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "cathedral_load: %s\n", error.what());
    return 1;
}
