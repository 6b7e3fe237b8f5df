#include "tools/arena/result_json.hpp"

#include "gtp/client.hpp"
#include "rules/pieces.hpp"

namespace cathedral::arena {

using jobs::Json;
using jobs::read_number;

namespace {

constexpr int max_moves = 1'000'000;

Side read_side(const Json& value) {
    for (const Side side : both_sides)
        if (value == label_of(side)) return side;
    throw InputError(gtp::printable(value.dump()) + " is neither A nor B");
}

}  // namespace

Json write_result(const MatchResult& result) {
    Json line{{"match", result.number}, {"rounds", Json::array()}};
    for (const RoundResult& round : result.rounds)
        line["rounds"].push_back({{"first", label_of(round.first_mover)}, {"points", round.points}});
    for (const TimeUsed& time : result.time)
        line["time"].push_back({{"moves", time.moves}, {"total", time.total}, {"longest", time.longest}});
    if (const auto& lost = result.concession)
        line["conceded"] = {{"by", label_of(lost->loser)}, {"resigned", lost->resigned}, {"reason", lost->reason}};
    return line;
}

MatchResult read_result(const Json& line, const Rules& rules) {
    MatchResult result{read_number(line.at("match"), 1, std::numeric_limits<int>::max())};
    for (const Json& round : line.at("rounds")) {
        const auto points = [&](Side side) { return read_number(round.at("points").at(side), 0, squares_per_player); };
        result.rounds.push_back({read_side(round.at("first")), {points(side_a), points(side_b)}});
    }
    for (const Side side : both_sides) {
        const Json& time = line.at("time").at(side);
        result.time[side] = {read_number(time.at("moves"), 0, max_moves), time.at("total"), time.at("longest")};
    }
    if (const auto lost = line.find("conceded"); lost != line.end())
        result.concession = {read_side(lost->at("by")), lost->at("resigned"),
                             gtp::printable(lost->at("reason").get<std::string>())};
    else if (result.rounds.size() != rules.rounds)
        throw InputError("the match has the wrong number of rounds");
    return result;
}

}  // namespace cathedral::arena
