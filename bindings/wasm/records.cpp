// Files of game records. The page keeps each match as the SGF that is written here, and never looks inside it.
#include <emscripten/bind.h>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/record.hpp"
#include "wasm/match.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// Embind copies a Uint8Array into the string byte for byte.
val read_records(const std::string& bytes, const val& defaults) {
    return attempt([&] {
        RecordReader reader(bytes, {parse_rules(defaults["rules"].as<std::string>()),
                                    parse_colour(defaults["first"].as<std::string>())});
        val matches = val::array();
        while (const auto record = reader.next()) {
            const std::string sgf = to_string(*record);
            // The header that is added can take a huge round over the limit, and view_record must not refuse it.
            if (sgf.size() > max_parts_of_round) RecordReader(sgf).next();
            append(matches, val(sgf));
        }
        return matches;
    });
}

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

val view_record(const std::string& sgf) {
    return attempt([&] {
        const Record record = RecordReader(sgf).next().value();
        const Match& match = record.match;
        const Position& start = match.rounds().front().position_before(0);
        const bool is_set_up = !first_mover_at(start);
        // To the page, a lone round from a set-up position is a whole match, so nobody can resign after it.
        const bool played_out = is_set_up && match.rounds().size() == 1 && match.position().is_over();
        const std::optional<EarlyLoss> loss = record.early_loss();
        const auto turns_of = [](const Round& round) {
            return list_of(round.turns(), [](const Turn& turn) { return val(to_string(turn)); });
        };
        return object({{"rules", val(to_string(match.rules()))},
                       {"start", is_set_up ? val(to_position_string(start)) : val::null()},
                       {"first", colour_or_null(match.first_mover(0))},
                       {"rounds", list_of(match.rounds(), turns_of)},
                       {"resigned", colour_or_null(played_out ? std::nullopt : match.resigned())},
                       {"timeout", val(loss && loss->how == EarlyEnd::time)},
                       {"forfeit", val(loss && loss->how == EarlyEnd::forfeit)},
                       {"players", by_colour([&](Colour colour) { return text(record.player(colour)); })},
                       {"date", text(record.date())},
                       {"trees", list_of(record.trees, tree_value)}});
    });
}

val write_match(const val& game, const val& details) {
    return attempt([&] {
        RecordDetails known{.date = details["date"].as<std::string>()};
        for (const Colour colour : both_colours)
            known.players[colour] = details["players"][text(name_of(colour))].as<std::string>();
        Record record = make_record(replay(game), known);
        if (const auto loser = record.match.resigned()) {
            if (game["timeout"].isTrue())
                record.note({*loser, EarlyEnd::time});
            else if (game["forfeit"].isTrue())
                record.note({*loser, EarlyEnd::forfeit});
        }
        return val(to_string(record));
    });
}

// The tree holds the main line already.
void add_variations(GameTree& tree, std::size_t parent, const Position& position, const val& moves) {
    std::size_t choice = 0;
    for (const val& move : emscripten::vecFromJSArray<val>(moves)) {
        const Turn turn = parse_turn(position, move["turn"].as<std::string>());
        if (choice == tree.nodes[parent].children.size()) tree.add_turn(parent, position.mover(), turn);
        Position after = position;
        after.play(turn);
        add_variations(tree, tree.nodes[parent].children[choice++], after, move["next"]);
    }
}

val write_analysis(const val& key, const val& moves) {
    return attempt([&] {
        const Position start = position_from(key);
        Match match(start);
        for (val move = moves[0]; !move.isUndefined(); move = move["next"][0])
            match.play(parse_turn(match.position(), move["turn"].as<std::string>()));
        Record record = make_record(match);
        add_variations(record.trees.front(), 0, start, moves);
        return val(to_string(record));
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(records) {
    emscripten::function("readRecords", &read_records);
    emscripten::function("viewRecord", &view_record);
    emscripten::function("writeMatch", &write_match);
    emscripten::function("writeAnalysis", &write_analysis);
}

}  // namespace cathedral::wasm
