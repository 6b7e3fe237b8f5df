// The engine, for the Worker. A search blocks its thread, so the page stops one by ending the Worker.
#include <emscripten/bind.h>

#include "base/input_error.hpp"
#include "engine/levels.hpp"
#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// Phones end a tab that takes much more.
constexpr int memory_megabytes = 128;

Position position_to_search(const val& search) {
    const Position position = position_from(search["position"]);
    if (position.is_over()) throw InputError("round-over", "the round is over");
    return position;
}

Request request_of(const val& search) {
    Request request = level_request(search["level"].as<int>());
    if (search["lead"].isNumber()) request.lead = search["lead"].as<int>();
    if (search["playouts"].isNumber()) request.playouts = search["playouts"].as<unsigned>();
    if (search["lines"].isNumber()) request.lines = search["lines"].as<int>();
    if (search["milliseconds"].isNumber())
        request.movetime = std::chrono::milliseconds(search["milliseconds"].as<int>());
    return request;
}

val step_value(const LineStep& step) {
    val value = placement_value(step.turn);
    value.set("mover", colour_or_null(step.mover));
    value.set("spared", cells(step.turn.spared));
    return value;
}

val candidate_value(const Candidate& candidate) {
    val value = step_value(candidate.line.front());
    value.set("margin", candidate.margin);
    value.set("winChance", candidate.win_chance);
    value.set("proven", candidate.proven);
    value.set("line", list_of(candidate.line, step_value));
    return value;
}

val analysis_value(const Analysis& analysis) {
    val ownership = val::array();
    for_each_square(all_squares, [&](Square square) {
        append(ownership, object({{"cell", cell(point_of(square))}, {"towardsDark", val(analysis.ownership[square])}}));
    });
    return object({{"candidates", list_of(analysis.candidates, candidate_value)},
                   {"solved", val(analysis.solved)},
                   {"ownership", ownership},
                   {"playouts", val(static_cast<double>(analysis.playouts))}});
}

// A fresh engine for each search, so that its answer doesn't depend on what was asked or stopped before.
Engine engine_for(const val& search) {
    EngineOptions options{.seed = search["seed"].as<unsigned>(), .memory_megabytes = memory_megabytes};
    if (!search["book"].isUndefined()) options.book = search["book"].as<std::string>();
    try {
        return Engine(options);
    } catch (const InputError&) {
        options.book.reset();  // A damaged download mustn't stop the game.
        return Engine(options);
    }
}

val choose_move(const val& search) {
    return attempt(
        [&] { return text(to_string(engine_for(search).choose(position_to_search(search), request_of(search)))); });
}

val analyze(const val& search, const val& on_progress) {
    return attempt([&] {
        Request request = request_of(search);
        request.on_progress = [&](const Analysis& analysis) { on_progress(analysis_value(analysis)); };
        return analysis_value(engine_for(search).analyze(position_to_search(search), request));
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
    emscripten::function("chooseMove", &choose_move);
    emscripten::function("analyze", &analyze);
}

}  // namespace cathedral::wasm
