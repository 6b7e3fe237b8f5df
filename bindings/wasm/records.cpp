// Files of game records. The page keeps each match as the SGF that is written here, and never looks inside it.
#include <emscripten/bind.h>

#include <cmath>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/written_match.hpp"
#include "records/clocks.hpp"
#include "records/record.hpp"
#include "records/revision.hpp"
#include "wasm/match.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val noted_move(std::string_view turn) {
    return object({{"turn", text(turn)}, {"comments", val::array()}, {"next", val::array()}});
}

// A node without a move gives its comments and its children to the move before it.
void describe_from(const GameTree& tree, const RecordNode* node, val move) {
    for (;; node = &tree.nodes[node->children.front()]) {
        if (node->turn) {
            val choices = move["next"];
            move = noted_move(to_string(*node->turn));
            append(choices, move);
        }
        for (const char* name : {"GC", "N", "C"})
            if (const auto comment = trim(node->get(name)); !comment.empty())
                move["comments"].call<void>("push", text(comment));
        if (node->children.size() != 1) break;
    }
    for (const std::size_t child : node->children) describe_from(tree, &tree.nodes[child], move);
}

val tree_value(const GameTree& tree) {
    val root = noted_move("");
    describe_from(tree, &tree.root(), root);
    return root;
}

val control_value(const std::optional<RecordClocks::Control>& control) {
    if (!control) return val::null();
    return object({{"seconds", val(static_cast<double>(control->each_round.count()) / 1000)},
                   {"increment", val(static_cast<double>(control->increment.count()) / 1000)}});
}

val times_value(const std::vector<std::optional<std::chrono::milliseconds>>& times) {
    return list_of(times,
                   [](const auto& left) { return left ? val(static_cast<double>(left->count())) : val::null(); });
}

RecordClocks clocks_from(const val& details) {
    const auto time = [](const val& number, double unit) {
        return std::chrono::milliseconds(std::llround(number.as<double>() * unit));
    };
    RecordClocks clocks;
    if (const val clock = details["clock"]; !clock.isUndefined() && !clock.isNull())
        clocks.control = {time(clock["seconds"], 1000), time(clock["increment"], 1000)};
    if (!details["timeLeft"].isArray()) return clocks;
    for (const val& round : emscripten::vecFromJSArray<val>(details["timeLeft"])) {
        auto& times = clocks.time_left.emplace_back();
        for (const val& left : emscripten::vecFromJSArray<val>(round))
            times.push_back(left.isNumber() ? std::optional(time(left, 1)) : std::nullopt);
    }
    return clocks;
}

val view_record(const std::string& sgf) {
    return attempt([&] {
        const Record record = RecordReader(sgf).next().value();
        const WrittenMatch match = to_written(record.match);
        const std::optional<int> lead = noted_lead(record);
        const RecordClocks clocks = clocks_in(record);
        return object({{"rules", val(to_string(match.rules))},
                       {"start", match.start ? val(*match.start) : val::null()},
                       {"first", colour_or_null(match.first_mover)},
                       {"rounds", list_of(match.rounds, [](const auto& turns) { return list_of(turns, text); })},
                       {"earlyResult", result_value(match.early_result)},
                       {"players", by_colour([&](Colour colour) { return text(record.player(colour)); })},
                       {"date", text(record.date())},
                       {"clock", control_value(clocks.control)},
                       {"timeLeft", list_of(clocks.time_left, times_value)},
                       {"lead", lead ? val(*lead) : val::null()},
                       {"trees", list_of(record.trees, tree_value)}});
    });
}

val write_match(const val& game, const val& details) {
    return attempt([&] {
        RecordDetails known{.date = details["date"].as<std::string>()};
        for (const Colour colour : both_colours)
            known.players[colour] = details["players"][text(name_of(colour))].as<std::string>();
        Record record = make_record(match_from(game), known);
        note_clocks(record, clocks_from(details));
        return val(to_string(record));
    });
}

std::vector<Variation> variations_from(const Position& position, const val& moves) {
    std::vector<Variation> variations;
    for (const val& move : emscripten::vecFromJSArray<val>(moves)) {
        const Turn turn = parse_turn(position, move["turn"].as<std::string>());
        Position after = position;
        after.play(turn);
        variations.push_back({turn, variations_from(after, move["next"])});
    }
    return variations;
}

val write_analysis(const val& key, const val& moves) {
    return attempt([&] {
        const Position start = position_from(key);
        Match match(start);
        const std::vector<Variation> variations = variations_from(start, moves);
        for (const auto* line = &variations; !line->empty(); line = &line->front().next) match.play(line->front().turn);
        return val(revised_sgf(make_record(match), 0, {}, variations));
    });
}

val revise_record(const std::string& sgf, const val& revision) {
    return attempt([&] {
        Record record = RecordReader(sgf).next().value();
        const auto round = revision["round"].as<std::size_t>();
        if (round >= record.trees.size()) throw InputError("no-such-round", "the record has no such round");
        const Position start = record.match.rounds()[round].position_before(0);
        note_lead(record, revision["lead"].isNull() ? std::nullopt : std::optional(revision["lead"].as<int>()));
        return val(revised_sgf(std::move(record), round, variations_from(start, revision["before"]),
                               variations_from(start, revision["after"])));
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(records) {
    emscripten::function("viewRecord", &view_record);
    emscripten::function("writeMatch", &write_match);
    emscripten::function("writeAnalysis", &write_analysis);
    emscripten::function("reviseRecord", &revise_record);
}

}  // namespace cathedral::wasm
