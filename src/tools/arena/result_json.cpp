#include "tools/arena/result_json.hpp"

#include "rules/pieces.hpp"
#include "tools/arena/client.hpp"

namespace cathedral::arena {

using jobs::Json;
using jobs::read_number;

namespace {

constexpr int max_moves = 1'000'000;

Side read_side(const Json& value) {
    for (const Side side : both_sides)
        if (value == label_of(side)) return side;
    throw InputError(printable(value.dump()) + " is neither A nor B");
}

}  // namespace

Json write_result(const MatchResult& result) {
    Json line{{"match", result.number}, {"rounds", Json::array()}};
    for (const RoundResult& round : result.rounds)
        line["rounds"].push_back({{"first", label_of(round.first_mover)}, {"points", round.points}});
    for (const TimeUsed& time : result.time)
        line["time"].push_back({{"moves", time.moves}, {"total", time.total}, {"longest", time.longest}});
    if (result.result.is_early())
        line["conceded"] = {{"by", label_of(result.loser())},
                            {"resigned", result.result.ending == Ending::resigned},
                            {"reason", result.reason}};
    return line;
}

MatchResult read_result(const Json& line, const Rules& rules) {
    MatchResult result{read_number(line.at("match"), 1, std::numeric_limits<int>::max())};
    result.bonus = rules.bonus.net_for(dark);
    for (const Json& round : line.at("rounds")) {
        const auto points = [&](Side side) { return read_number(round.at("points").at(side), 0, squares_per_player); };
        result.rounds.push_back({read_side(round.at("first")), {points(side_a), points(side_b)}});
    }
    for (const Side side : both_sides) {
        const Json& time = line.at("time").at(side);
        result.time[side] = {read_number(time.at("moves"), 0, max_moves), time.at("total"), time.at("longest")};
    }
    if (const auto lost = line.find("conceded"); lost != line.end()) {
        const Ending ending = lost->at("resigned").get<bool>() ? Ending::resigned : Ending::forfeit;
        result.result = Result::lost_by(result.colour_of(read_side(lost->at("by"))), ending);
        result.reason = printable(lost->at("reason").get<std::string>());
        return result;
    }
    if (result.rounds.size() != rules.rounds) throw InputError("the match has the wrong number of rounds");
    result.result = Result::by_score(result.side_of(dark) == side_a ? result.margin() : -result.margin());
    return result;
}

Json settings_json(const SeriesSettings& settings) {
    return {{"--rules", to_string(settings.rules)},      {"--seed", settings.seed},
            {"--opening-moves", settings.opening_moves}, {"--clock", settings.clock_seconds},
            {"--byoyomi", settings.byoyomi_seconds},     {"--increment", Seconds(settings.increment).count()}};
}

}  // namespace cathedral::arena
