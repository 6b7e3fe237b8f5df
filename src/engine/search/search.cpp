#include "engine/search/search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <exception>
#include <thread>

#include "base/random.hpp"
#include "engine/search/report.hpp"

namespace cathedral {

namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t first_spell = 16;
constexpr std::uint64_t max_playouts = 2'000'000'000;  // Visits are counted in 32 bits.
constexpr auto time_between_reports = 250ms;

// A brisk search looks this often whether its move is clear.
constexpr std::uint64_t brisk_spell = 512;

// Many of the cathedral's places are about as good, so none ever pulls clear, and a longer search gains little.
constexpr std::uint64_t cathedral_haste = 8;

// Starting a thread costs about as much as ten playouts.
constexpr std::uint64_t min_playouts_for_threads = 60;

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

Goal goal_for(const Position& root, const Request& request, const Tuning& tuning) {
    const Rules& rules = root.rules();
    // A lone round is the last, so its lead goes without saying.
    if (!request.lead && rules.rounds == 1 && rules.bonus)
        return {static_cast<float>(rules.bonus.net_for(dark)), tuning.match_worth};
    if (!request.lead) return {};
    return {sign_of(root.mover()) * static_cast<float>(*request.lead), tuning.match_worth};
}

}  // namespace

Search::Search(Workspace& workspace, const Tuning& tuning, const Position& root, const Request& request,
               Purpose purpose, std::uint64_t seed)
    : workspace_(workspace),
      tuning_(tuning),
      root_(root),
      request_(request),
      purpose_(purpose),
      seed_(seed),
      goal_(goal_for(root, request, tuning)),
      proofs_(workspace.root_solver, root_, goal_, purpose == Purpose::play ? 1 : std::max(request.lines, 1),
              purpose == Purpose::analysis) {
    if (workspace.searches++ > 0 && (workspace.goal != goal_ || workspace.rules != root.rules())) graph().clear();
    workspace.goal = goal_;
    workspace.rules = root.rules();
    if (add_root()) return;
    graph().clear();
    add_root();
}

Walker Search::walker_for(Worker& worker, const std::function<bool()>& should_stop) {
    const auto prove = [&worker, &should_stop](const Position& position, std::uint64_t nodes, int guess) {
        const std::uint64_t before = worker.solver.nodes();
        const std::optional<int> margin = worker.solver.value(position, {nodes, should_stop}, guess);
        return LeafProof{margin, worker.solver.nodes() - before};
    };
    return {graph(), worker.evaluator, tuning_, goal_, prove};
}

// The root is always a new node, because it keeps more moves than others. Its children may be old ones.
bool Search::add_root() {
    assert(!root_.is_over());
    Worker& worker = workspace_.workers.front();
    const Estimate estimate = worker.evaluator.estimate(root_);
    root_id_ = graph().add(scramble(key_of(root_).hash() + workspace_.searches), goal_.roughly(estimate, root_.mover()),
                           estimate.spread, false);
    if (root_id_ == no_node) return false;
    const std::span<RatedMove> moves = worker.evaluator.rate_moves(root_);
    Random random(seed_);
    for (RatedMove& rated : moves) rated.logit += root_noise * gumbel_noise(random.fraction());
    const auto width = static_cast<std::size_t>(tuning_.root_width);
    return walker_for(worker, check_in_).give_moves(root_, graph()[root_id_], moves, width);
}

Analysis Search::run() {
    // A spell counts in full even when a proven root cuts its playouts short, so that the limit is always reached.
    std::uint64_t spent = 0;
    const std::uint64_t limit = std::min(request_.playouts.value_or(max_playouts), max_playouts);
    // Where the wall encloses, the last playouts change the move too often to do without.
    const bool brisk = purpose_ == Purpose::play && request_.brisk && root_.rules().city_wall == CityWall::open;
    for (std::uint64_t spell = first_spell; spent < limit && !is_answered() && !check_in(); spell *= 2) {
        spell = std::min(spell, limit - spent);
        spent += spell;
        if (brisk)
            run_playouts_until_clear(spent, limit);
        else
            run_playouts(spent);
        if (!is_answered() && is_worth_solving(spell))
            proofs_.extend(ranked(), {spell * static_cast<std::uint64_t>(tuning_.root_solver_nodes_per_playout) /
                                          solver_node_cost(root_.rules(), tuning_),
                                      check_in_});
    }
    return report();
}

bool Search::is_answered() const {
    if (proofs_.is_complete()) return true;
    const Node& root = graph()[root_id_];
    return purpose_ == Purpose::play && (root.proven || (root.has_every_turn && graph().edges_of(root).size() == 1));
}

bool Search::is_clear(std::uint64_t limit) const {
    const std::uint64_t spent = std::min<std::uint64_t>(playouts_, limit);
    if (root_.cathedral_due()) return spent >= limit / cathedral_haste;
    const std::vector<Candidate> moves = ranked();
    const auto lead = static_cast<std::uint64_t>(tuning_.safe_lead * static_cast<float>(limit - spent));
    std::uint64_t next_most = 0;
    for (const Candidate& other : std::span(moves).subspan(1)) next_most = std::max(next_most, other.playouts);
    return moves.front().playouts >= next_most + lead;
}

// Each doubling of its effort lets the solver reach a little further. Open squares where nothing fits cost it nothing.
bool Search::is_worth_solving(std::uint64_t spell) const {
    const float reach = tuning_.root_solver_open_squares +
                        tuning_.solver_squares_per_doubling * static_cast<float>(std::bit_width(spell));
    const int size = std::min(count(root_.open_ground()), root_.legal_move_count());
    return static_cast<float>(size) <= reach || root_.is_settled() || graph()[root_id_].proven;
}

// Reports progress when that is due, and says whether to stop. Only for the thread that called the engine.
bool Search::check_in() {
    if (stopped_) return true;
    const Clock::time_point now = Clock::now();
    if ((request_.movetime && now - start_ >= *request_.movetime) || (request_.should_stop && request_.should_stop())) {
        stopped_ = true;
    } else if (purpose_ == Purpose::analysis && request_.on_progress && now - last_report_ >= time_between_reports) {
        request_.on_progress(report());
        last_report_ = Clock::now();
    }
    return stopped_;
}

void Search::run_playouts(std::uint64_t until) {
    const std::function<bool()> is_stopped = [this] { return stopped_.load(); };
    const auto has_work = [&] { return playouts_ < until && !graph()[root_id_].proven; };
    while (has_work() && !stopped_) {
        std::atomic<bool> full = false;
        const auto work = [&](Worker& worker, const std::function<bool()>& should_stop) {
            Walker walker = walker_for(worker, should_stop);
            while (!full && has_work() && !should_stop()) {
                if (walker.play_out(root_, root_id_))
                    ++playouts_;
                else
                    full = true;
            }
        };
        {
            Helpers helpers(stopped_);
            if (until - playouts_ >= min_playouts_for_threads)
                for (Worker& worker : std::span(workspace_.workers).subspan(1))
                    helpers.start([&] { work(worker, is_stopped); });
            work(workspace_.workers.front(), check_in_);
        }
        if (full) make_room();
    }
}

// Only the playouts end early. The root's solver keeps its whole share, as it may yet prove another move.
void Search::run_playouts_until_clear(std::uint64_t until, std::uint64_t limit) {
    for (std::uint64_t next = playouts_; next < until && !stopped_ && !is_answered() && !is_clear(limit);) {
        next = std::min(next + brisk_spell, until);
        run_playouts(next);
    }
}

void Search::make_room() {
    auto roomier = std::make_unique<Graph>(std::min(2 * graph().bytes(), workspace_.max_graph_bytes));
    const NodeId copied_root = roomier->copy_from(graph(), root_id_, check_in_);
    if (copied_root != no_node) {
        workspace_.graph = std::move(roomier);
        root_id_ = copied_root;
    } else if (!stopped_) {
        graph().clear();
        add_root();
    }
}

std::vector<Candidate> Search::ranked() const {
    return rank_moves(graph(), root_id_, root_, goal_, tuning_.caution,
                      purpose_ == Purpose::analysis ? request_.lines : 0);
}

Analysis Search::report() {
    Analysis analysis{.candidates = proofs_.merged_with(ranked()),
                      .solved = proofs_.has_best() || graph()[root_id_].proven,
                      .playouts = playouts_};
    hold_to_order(analysis.candidates);
    if (purpose_ == Purpose::analysis) {
        // A playout to the end costs as much as some twenty of the search's.
        const int samples = static_cast<int>(std::clamp<std::uint64_t>(playouts_ / 200, 8, stopped_ ? 16 : 64));
        analysis.ownership =
            likely_owners(root_, analysis.candidates.front(), workspace_.workers.front().evaluator, samples, seed_);
    }
    analysis.elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start_);
    return analysis;
}

}  // namespace cathedral
