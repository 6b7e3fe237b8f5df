#include "records/properties.hpp"

#include <cassert>

#include "base/strings.hpp"
#include "notation/position_string.hpp"

namespace cathedral::records {

Position start_with_mover(const Rules& rules, Colour mover) {
    const Position darks(rules, dark);
    return darks.mover() == mover ? darks : Position(rules, light);
}

void write_header(RecordNode& root, const Rules& rules) {
    const std::vector<Property> header{
        {"FF", {"4"}}, {"GM", {"Cathedral"}}, {"CA", {"UTF-8"}}, {"RU", {to_string(rules)}}};
    for (const Property& property : header) root.erase(property.name);
    root.properties.insert(root.properties.begin(), header.begin(), header.end());
}

void write_start(RecordNode& root, const Round& round) {
    const Position& start = round.position_before(0);
    if (!first_mover_at(start))
        root.set("PS", to_position_string(start));
    else if (round.turns().empty())
        root.set("PL", letter_of(start.mover()));
}

void write_score(RecordNode& info, const Position& last) {
    if (const std::string_view said = info.get("RE"); !last.is_over() || !(said.empty() || said == "?")) return;
    info.set("RE", score_text(last));
}

RecordNode& result_node(GameTree& tree) {
    const std::vector<std::size_t> line = tree.main_line();
    for (const char* name : {"RE", "PB", "PW"})
        for (const std::size_t index : line)
            if (tree.nodes[index].has(name)) return tree.nodes[index];
    return tree.root();
}

bool Score::agrees_with(int darks_margin) const {
    if (!winner) return darks_margin == 0;
    const int margin = winner == dark ? darks_margin : -darks_margin;
    return margin > 0 && margin == points.value_or(margin);
}

std::string Score::text() const {
    return winner ? letter_of(*winner) + "+" + (points ? std::to_string(*points) : "") : "0";
}

std::optional<Score> parse_score(std::string_view result) {
    const std::string text = lower_case(trim(result));
    if (text == "0" || text == "draw" || text == "tie" || text == "jigo" || text == "1/2-1/2") return Score{};
    if (!text.starts_with("b+") && !text.starts_with("w+")) return std::nullopt;
    const Score score{text[0] == 'b' ? dark : light,
                      parse_int(text.substr(2, text.find_first_not_of("0123456789", 2) - 2))};
    return score.points || text.size() == 2 ? std::optional(score) : std::nullopt;
}

std::optional<Result> parse_early_result(std::string_view text) {
    const std::string words = lower_case(text.substr(0, text.find_last_not_of(".!") + 1));
    for (const char* agreed : {"draw agreed", "agreed draw", "draw by agreement", "drawn by agreement"})
        if (words == agreed) return Result{Ending::agreed};
    const std::string start = words.substr(0, 3);
    for (const Colour winner : both_colours)
        for (const Ending ending : {Ending::resigned, Ending::time, Ending::forfeit})
            if (const Result result{ending, winner}; start == lower_case(result_text(result))) return result;
    return std::nullopt;
}

std::string result_text(const Result& result) {
    assert(result.is_early());
    if (!result.winner) return result.is_draw() ? "draw agreed" : "Void";
    return letter_of(*result.winner) + (result.ending == Ending::time      ? "+T"
                                        : result.ending == Ending::forfeit ? "+F"
                                                                           : "+R");
}

std::optional<Result> early_result_of(const GameTree& tree) {
    const std::string_view said = trim(tree.info("RE"));
    const std::optional<Score> score = parse_score(said);
    if (score && !score->winner && lower_case(trim(tree.info("EN"))) == name_of(Ending::agreed))
        return Result{Ending::agreed};
    return parse_early_result(said);
}

void write_early_result(RecordNode& info, const Result& result) {
    info.set("RE", result.is_draw() ? "0" : result_text(result));
    if (result.is_draw()) info.set("EN", std::string(name_of(result.ending)));
}

void erase_result(GameTree& tree) {
    result_node(tree).erase("RE");
    for (const std::size_t index : tree.main_line())
        if (lower_case(trim(tree.nodes[index].get("EN"))) == name_of(Ending::agreed)) tree.nodes[index].erase("EN");
}

}  // namespace cathedral::records
