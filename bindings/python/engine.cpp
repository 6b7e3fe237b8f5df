#include "engine/engine.hpp"

#include "base/input_error.hpp"
#include "display/mistake_words.hpp"
#include "engine/levels.hpp"
#include "engine/review.hpp"
#include "released_gil.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

constexpr int max_lines = 2000;

struct GuardedEngine {
    explicit GuardedEngine(const EngineOptions& options) : engine(options) {}

    Engine engine;
    Usage usage;
};

using Count = std::optional<std::int64_t>;

void make_engine(GuardedEngine* self, std::uint64_t seed, std::int64_t threads, std::int64_t memory, bool book,
                 const nb::bytes& weights) {
    new (self) GuardedEngine({.seed = seed,
                              .threads = int_in_range("threads", threads, 1, max_threads),
                              .memory_megabytes = int_in_range("memory", memory, 8, 65536),
                              .weights = std::string(weights.c_str(), weights.size()),
                              .book = book ? std::nullopt : std::optional<std::string>("")});
}

// A search ends at the first of the limits.
Request request_of(const Request& usual, Count level, Count playouts, std::optional<double> seconds, Count lead) {
    if (level && playouts) throw InputError("give a level or playouts, not both");
    Request request = playouts || seconds ? Request{.book = true} : usual;
    if (level) request = level_request(int_in_range("level", *level, lowest_level, highest_level));
    if (playouts) request.playouts = in_range("playouts", *playouts, 1, 1'000'000'000'000);
    if (seconds) request.movetime = duration_of(*seconds);
    if (lead) request.lead = int_in_range("lead", *lead, -max_lead, max_lead);
    return request;
}

Fields fields_of(const Candidate& candidate) {
    std::vector<Turn> line;
    line.reserve(candidate.line.size());
    for (const LineStep& step : candidate.line) line.push_back(step.turn);
    Fields fields;
    fields["move"] = Turn(candidate.turn);
    fields["margin"] = candidate.margin;
    fields["win_chance"] = candidate.win_chance;
    fields["proven"] = candidate.proven;
    fields["playouts"] = candidate.playouts;
    fields["line"] = std::move(line);
    return fields;
}

Fields fields_of(const Analysis& analysis) {
    nb::list candidates;
    for (const Candidate& candidate : analysis.candidates) candidates.append(fields_of(candidate));
    std::vector<std::vector<float>> ownership(board_size);
    for_each_square(all_squares, [&](Square square) {
        ownership[board_size - 1 - point_of(square).row].push_back(analysis.ownership[square]);
    });
    Fields fields;
    fields["candidates"] = candidates;
    fields["solved"] = analysis.solved;
    fields["playouts"] = analysis.playouts;
    fields["seconds"] = std::chrono::duration<double>(analysis.elapsed).count();
    fields["ownership"] = ownership;
    return fields;
}

Fields fields_of(const Comparison& comparison) {
    Fields fields;
    fields["code"] = code_of(comparison.reason.motif);
    fields["text"] = mistake_in_words(comparison);
    fields["played_line"] = std::vector(comparison.played.turns());
    fields["better_line"] = std::vector(comparison.better.turns());
    fields["squares_lost"] = names_of(comparison.lost);
    fields["squares_won"] = names_of(comparison.won);
    return fields;
}

Fields fields_of(const Round& round, std::size_t index, const Judgement& judgement) {
    Fields fields;
    fields["mover"] = round.position_before(index).mover();
    fields["move"] = Turn(round.turns()[index]);
    fields["grade"] = name_of(judgement.grade);
    fields["loss"] = judgement.loss;
    fields["margin"] = judgement.margin;
    fields["proven"] = judgement.proven;
    fields["best"] = fields_of(judgement.best);
    fields["reason"] = judgement.why ? std::optional(fields_of(*judgement.why)) : std::nullopt;
    return fields;
}

// These take positions and matches by value, since another thread may play on in the caller's.
// NOLINTBEGIN(performance-unnecessary-value-param)

Turn choose(GuardedEngine& self, Position position, Count level, Count playouts, std::optional<double> seconds,
            Count lead) {
    if (position.is_over()) throw InputError("round-over", "the round is over, so there is no move to choose");
    Request request = request_of(level_request(highest_level), level, playouts, seconds, lead);
    Turn turn;
    without_gil(self.usage, [&](const ShouldStop& should_stop) {
        request.should_stop = should_stop;
        turn = self.engine.choose(position, request);
    });
    return turn;
}

Fields analyze(GuardedEngine& self, Position position, Count playouts, std::optional<double> seconds, Count lead,
               std::int64_t lines) {
    if (position.is_over()) throw InputError("round-over", "the round is over, so there is nothing to analyse");
    Request request = request_of(review_request(), std::nullopt, playouts, seconds, lead);
    request.lines = int_in_range("lines", lines, 1, max_lines);
    Analysis analysis;
    without_gil(self.usage, [&](const ShouldStop& should_stop) {
        request.should_stop = should_stop;
        analysis = self.engine.analyze(position, request);
    });
    return fields_of(analysis);
}

std::vector<std::vector<Fields>> review(GuardedEngine& self, Match match, Count playouts,
                                        std::optional<double> seconds) {
    Request effort = request_of(review_request(), std::nullopt, playouts, seconds, std::nullopt);
    effort.lines = review_request().lines;
    std::vector<std::vector<Judgement>> judged;
    without_gil(self.usage, [&](const ShouldStop& should_stop) {
        effort.should_stop = should_stop;
        // Grades from searches that were cut short would be wrong.
        const auto check = [&] {
            if (should_stop()) throw std::runtime_error("the review was stopped");
        };
        for (std::size_t round = 0; round < match.rounds().size(); ++round)
            judged.push_back(review_round(self.engine, effort, match, round, check));
    });
    std::vector<std::vector<Fields>> rounds(judged.size());
    for (std::size_t round = 0; round < judged.size(); ++round)
        for (std::size_t index = 0; index < judged[round].size(); ++index)
            rounds[round].push_back(fields_of(match.rounds()[round], index, judged[round][index]));
    return rounds;
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

void bind_engine(nb::module_& module) {
    module.attr("REVIEW_SEED") = review_seed;
    nb::class_<GuardedEngine>(module, "Engine", nb::is_final())
        .def("__init__", &make_engine, "seed"_a, "threads"_a, "memory"_a, "book"_a, "weights"_a)
        .def("choose", &choose, "position"_a, "level"_a, "playouts"_a, "seconds"_a, "lead"_a)
        .def("analyze", &analyze, "position"_a, "playouts"_a, "seconds"_a, "lead"_a, "lines"_a)
        .def("review", &review, "match"_a, "playouts"_a, "seconds"_a)
        .def("stop", [](GuardedEngine& self) { self.usage.stop_requested = true; });
}

}  // namespace cathedral::python
