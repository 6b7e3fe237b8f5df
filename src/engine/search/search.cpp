#include "engine/search/search.hpp"

#include <algorithm>
#include <bit>
#include <exception>
#include <thread>

#include "engine/search/report.hpp"
#include "rules/random.hpp"

namespace cathedral {

namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t first_spell = 16;
constexpr auto time_between_reports = 250ms;

// Starting a thread costs about as much as ten playouts.
constexpr std::uint64_t least_playouts_for_threads = 60;

// Enough to vary the play among near-equal moves from seed to seed, and too little to cost strength.
constexpr float root_noise = 0.15F;

// Threads that are joined on the way out of a scope, and told to stop first if an exception is the reason.
class Helpers {
public:
    explicit Helpers(std::atomic<bool>& stop) : stop_(stop) {}

    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;

    ~Helpers() {
        if (std::uncaught_exceptions() > 0) stop_ = true;
        for (std::thread& thread : threads_) thread.join();
    }

    void start(const std::function<void()>& work) { threads_.emplace_back(work); }

private:
    std::atomic<bool>& stop_;
    std::vector<std::thread> threads_;
};

}  // namespace

Search::Search(Workspace& workspace, const Tuning& tuning, const Position& root, const Request& request,
               std::uint64_t seed)
    : workspace_(workspace), tuning_(tuning), root_(root), request_(request), seed_(seed) {
    const Goal goal =
        request.lead ? Goal{sign_of(root.mover()) * static_cast<float>(*request.lead), tuning.match_worth} : Goal{};
    if (workspace.searches++ > 0 && (workspace.goal != goal || workspace.rules != root.rules())) graph().clear();
    workspace.goal = goal;
    workspace.rules = root.rules();
    if (add_root()) return;
    graph().clear();
    add_root();
}

Walker Search::walker_for(Worker& worker, const std::function<bool()>& should_stop) {
    const auto prove = [&worker, &should_stop](const Position& position, std::uint64_t nodes, int guess) {
        return worker.solver.value(position, {nodes, should_stop}, guess);
    };
    return {graph(), worker.evaluator, tuning_, workspace_.goal, prove};
}

// The root is always a new node, because it keeps more moves than others. Its children may be old ones.
bool Search::add_root() {
    Worker& worker = workspace_.workers.front();
    const Estimate estimate = worker.evaluator.estimate(root_);
    root_id_ = graph().add(scramble(key_of(root_) + workspace_.searches),
                           workspace_.goal.roughly(estimate, root_.mover()), estimate.spread, false);
    if (root_id_ == no_node) return false;
    const std::span<RatedMove> moves = worker.evaluator.rate_moves(root_);
    Random random(seed_);
    for (RatedMove& rated : moves) rated.logit += root_noise * gumbel_noise(random.fraction());
    return walker_for(worker, must_stop_)
        .give_moves(graph()[root_id_], moves, static_cast<std::size_t>(tuning_.root_width));
}

Move Search::best_move() {
    if (root_.legal_move_count() > 1) run();
    return candidates(1).front().move;
}

Analysis Search::analyze() {
    lines_ = static_cast<std::size_t>(
        std::clamp(request_.lines, 1, static_cast<int>(graph().edges_of(graph()[root_id_]).size())));
    next_report_ = start_ + time_between_reports;
    run();
    return report();
}

void Search::run() {
    const std::uint64_t limit = request_.playouts.value_or(UINT64_MAX);
    for (std::uint64_t spell = first_spell; playouts_ < limit && !must_stop() && !is_answered(); spell *= 2) {
        const std::uint64_t before = playouts_;
        const std::uint64_t length = std::min(spell, limit - before);
        run_playouts(before + length);
        // Each doubling of its effort lets the solver reach a little further.
        const float reach = tuning_.root_solver_open_squares +
                            tuning_.solver_squares_per_doubling * static_cast<float>(std::bit_width(length));
        if (static_cast<float>(count(root_.open_ground())) <= reach || root_.is_settled() || graph()[root_id_].proven)
            solve_root(length * static_cast<std::uint64_t>(tuning_.root_solver_nodes_per_playout));
    }
}

bool Search::is_answered() const { return solved_.size() >= lines_ || (graph()[root_id_].proven && !next_report_); }

// Only for the thread that called the engine.
bool Search::must_stop() {
    if (!stopped_ && ((request_.movetime && Clock::now() - start_ >= *request_.movetime) ||
                      (request_.should_stop && request_.should_stop())))
        stopped_ = true;
    return stopped_;
}

void Search::run_playouts(std::uint64_t until) {
    while (playouts_ < until && !must_stop() && !graph()[root_id_].proven) {
        std::atomic<bool> full = false;
        const std::function<bool()> is_stopped = [this] { return stopped_.load(); };
        const auto work = [&](Worker& worker, const std::function<bool()>& should_stop, bool reports) {
            Walker walker = walker_for(worker, should_stop);
            while (!full && playouts_ < until && !should_stop() && !graph()[root_id_].proven) {
                if (walker.play_out(root_, root_id_))
                    ++playouts_;
                else
                    full = true;
                if (reports && Clock::now() >= *next_report_) request_.on_progress(report());
            }
        };
        {
            Helpers helpers(stopped_);
            if (until - playouts_ >= least_playouts_for_threads)
                for (Worker& worker : std::span(workspace_.workers).subspan(1))
                    helpers.start([&] { work(worker, is_stopped, false); });
            work(workspace_.workers.front(), must_stop_, next_report_ && request_.on_progress);
        }
        if (full) make_room();
    }
}

void Search::make_room() {
    auto roomier = std::make_unique<Graph>(std::min(2 * graph().bytes(), workspace_.most_graph_bytes));
    const NodeId copied_root = roomier->copy_from(graph(), root_id_, must_stop_);
    if (copied_root != no_node) {
        workspace_.graph = std::move(roomier);
        root_id_ = copied_root;
    } else if (!stopped_) {
        graph().clear();
        add_root();
    }
}

void Search::solve_root(std::uint64_t nodes) {
    Solver& solver = workspace_.root_solver;
    const SolveLimits limits{nodes, must_stop_};
    const auto add = [&](Candidate candidate, int margin) {
        const int dark_margin = root_.mover() == dark ? margin : -margin;
        set_value(candidate, workspace_.goal.exactly(dark_margin), root_.mover());
        candidate.proven = true;
        if (next_report_) candidate.line = proven_line(candidate.move, limits);
        solved_.push_back(candidate);
    };
    const std::vector<Candidate> ranked = candidates(solved_.empty() ? Graph::most_edges_of_node : lines_);
    if (solved_.empty()) {
        std::vector<Move> order;
        for (const Candidate& candidate : ranked) order.push_back(candidate.move);
        const Solution solution = solver.solve(root_, limits, nearest_int(ranked.front().margin), order);
        // The engine takes every capture, so a proof that rests on leaving a piece is of no use to it.
        if (!solution.margin.is_exact() || !solution.best || solution.best->spared != 0) return;
        const auto found = std::find(order.begin(), order.end(), solution.best->move);
        add(found != order.end() ? ranked[found - order.begin()] : Candidate{.move = solution.best->move},
            solution.margin.lower);
    }
    for (const Candidate& candidate : candidates(lines_)) {
        if (std::any_of(solved_.begin(), solved_.end(), [&](const Candidate& c) { return c.move == candidate.move; }))
            continue;
        Position after = root_;
        after.play(candidate.move);
        const std::optional<int> margin = after.is_over() ? after.margin(after.mover()) : solver.value(after, limits);
        if (!margin) return;
        add(candidate, after.mover() == root_.mover() ? *margin : -*margin);
    }
}

std::vector<Move> Search::proven_line(Move first, const SolveLimits& limits) {
    std::vector<Move> line{first};
    Position position = root_;
    for (position.play(first); !position.is_over(); position.play(line.back())) {
        const Solution solution = workspace_.root_solver.solve(position, limits);
        if (!solution.margin.is_exact() || !solution.best || solution.best->spared != 0) break;
        line.push_back(solution.best->move);
    }
    return line;
}

std::vector<Candidate> Search::candidates(std::size_t count) const {
    return with_solved(rank_moves(graph(), root_id_, root_, workspace_.goal, tuning_.caution, count), solved_, count);
}

Analysis Search::report() {
    Analysis analysis{.candidates = candidates(lines_), .playouts = playouts_};
    // A playout to the end costs as much as some twenty of the search's.
    const int samples = static_cast<int>(std::clamp<std::uint64_t>(playouts_ / 200, 8, stopped_ ? 16 : 64));
    analysis.ownership =
        likely_owners(root_, analysis.candidates.front(), workspace_.workers.front().evaluator, samples, seed_);
    analysis.elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start_);
    next_report_ = Clock::now() + time_between_reports;
    return analysis;
}

}  // namespace cathedral
