#include "base/input_error.hpp"
#include "prover/prover.hpp"
#include "released_gil.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

struct GuardedSolver {
    GuardedSolver(std::int64_t threads, std::int64_t memory)
        : prover(static_cast<std::size_t>(in_range("memory", memory, 1, Prover::max_megabytes)) << 20,
                 int_in_range("threads", threads, 1, max_threads)) {}

    Prover prover;
    Usage usage;
};

// The search gets a copy of the position, since another thread may play on in the caller's.
template <class Search>
auto within_limits(GuardedSolver& self, const Position& given, std::optional<double> seconds,
                   std::optional<std::int64_t> nodes, Search search) {
    using Clock = std::chrono::steady_clock;
    const Position position = given;
    if (position.is_over()) throw InputError("round-over", "the round is over, so there is nothing to solve");
    const Clock::time_point deadline = seconds ? Clock::now() + duration_of(*seconds) : Clock::time_point::max();
    SolveLimits limits;
    if (nodes) limits.nodes = static_cast<std::uint64_t>(in_range("nodes", *nodes, 0, INT64_MAX));
    decltype(search(position, limits)) found;
    without_gil(self.usage, [&](const ShouldStop& should_stop) {
        limits.should_stop = [&] { return should_stop() || Clock::now() >= deadline; };
        found = search(position, limits);
    });
    return found;
}

Fields fields_of(const Turn& turn, MarginBounds margin) {
    Fields fields;
    fields["move"] = Turn(turn);
    fields["lower"] = margin.lower;
    fields["upper"] = margin.upper;
    return fields;
}

Fields solve(GuardedSolver& self, const Position& given, std::optional<double> seconds,
             std::optional<std::int64_t> nodes) {
    const Solution solution = within_limits(self, given, seconds, nodes, [&](const auto& position, const auto& limits) {
        return self.prover.solver().solve(position, limits);
    });
    return fields_of(solution.best.value(), solution.margin);
}

std::optional<bool> at_least(GuardedSolver& self, const Position& given, std::int64_t margin,
                             std::optional<double> seconds, std::optional<std::int64_t> nodes) {
    const int wanted = int_in_range("margin", margin, -squares_per_player, squares_per_player);
    return within_limits(self, given, seconds, nodes, [&](const auto& position, const auto& limits) {
        return self.prover.at_least(position, wanted, limits);
    });
}

std::vector<Fields> solve_moves(GuardedSolver& self, const Position& given, std::optional<double> seconds,
                                std::optional<std::int64_t> nodes) {
    const auto values = within_limits(self, given, seconds, nodes, [&](const auto& position, const auto& limits) {
        return self.prover.solver().turn_values(position, limits);
    });
    std::vector<Fields> fields;
    fields.reserve(values.size());
    for (const TurnValue& value : values) fields.push_back(fields_of(value.turn, value.margin));
    return fields;
}

}  // namespace

void bind_solver(nb::module_& module) {
    nb::class_<GuardedSolver>(module, "Solver", nb::is_final())
        .def(nb::init<std::int64_t, std::int64_t>(), "threads"_a, "memory"_a)
        .def("solve", &solve, "position"_a, "seconds"_a, "nodes"_a)
        .def("at_least", &at_least, "position"_a, "margin"_a, "seconds"_a, "nodes"_a)
        .def("solve_moves", &solve_moves, "position"_a, "seconds"_a, "nodes"_a)
        .def("stop", [](GuardedSolver& self) { self.usage.stop_requested = true; });
}

}  // namespace cathedral::python
