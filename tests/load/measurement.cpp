#include "load/measurement.hpp"

#include <algorithm>
#include <deque>

#include "load/browser.hpp"
#include "load/player_pair.hpp"
#include "load/server_process.hpp"
#include "notation/moves.hpp"
#include "rules/match.hpp"
#include "rules/random_move.hpp"

namespace cathedral::load {

namespace {

constexpr int script_count = 256;
// Few enough that the server's queue of new connections can't overflow.
constexpr int arriving_at_once = 50;
constexpr std::chrono::seconds timeout(30);

std::vector<Script> draw_scripts() {
    Random random(2);
    std::vector<Script> scripts(script_count);
    for (Script& script : scripts) {
        for (Match match; !match.is_over();) {
            if (match.between_rounds()) match.start_next_round();
            const Turn turn{random_move(match.position(), random)};
            script.push_back({match.position().mover(), to_string(turn)});
            match.play(turn);
        }
    }
    return scripts;
}

Clock::time_point after(Clock::time_point start, double seconds) {
    return start + std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
}

}  // namespace

Figures measure(const Settings& settings, int games) {
    const ServerProcess server(settings.program, settings.folder, settings.database);
    Network network(server.port());
    Workload workload{network, draw_scripts(), Seconds(settings.interval), settings.rated};
    std::deque<PlayerPair> pairs;
    const auto await_busy_at_most = [&](int count) {
        if (network.run_until([&] { return workload.busy_pairs <= count; }, Clock::now() + timeout)) return true;
        for (PlayerPair& pair : pairs) pair.fail_if_busy("no answer in " + std::to_string(timeout.count()) + " s");
        return false;
    };
    for (int game = 0; game < games; ++game) {
        if (!await_busy_at_most(arriving_at_once - 1)) throw std::runtime_error("the server stopped answering");
        pairs.emplace_back(workload);
    }
    await_busy_at_most(0);

    // The first moves are not timed: the pace takes a moment to become even.
    workload.timed_from = after(Clock::now(), 2 * settings.interval);
    workload.end_time = after(workload.timed_from, settings.seconds);
    for (PlayerPair& pair : pairs) pair.play();
    std::deque<Browser> browsers;
    for (int count = 0; count < settings.browsers; ++count) browsers.emplace_back(workload);
    const auto never = [] { return false; };
    network.run_until(never, workload.timed_from);
    const double server_before = processor_seconds(server.id());
    const double benchmark_before = processor_seconds("self");
    network.run_until(never, workload.end_time);
    Figures figures{.resident_bytes = server.resident_bytes(),
                    .server_cores = (processor_seconds(server.id()) - server_before) / settings.seconds,
                    .benchmark_cores = (processor_seconds("self") - benchmark_before) / settings.seconds};
    await_busy_at_most(0);

    std::sort(workload.milliseconds.begin(), workload.milliseconds.end());
    figures.milliseconds = std::move(workload.milliseconds);
    std::sort(workload.page_milliseconds.begin(), workload.page_milliseconds.end());
    figures.page_milliseconds = std::move(workload.page_milliseconds);
    figures.errors = std::move(workload.errors);
    return figures;
}

}  // namespace cathedral::load
