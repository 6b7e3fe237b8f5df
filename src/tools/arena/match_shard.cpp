#include "tools/arena/match_shard.hpp"

#include <limits>

#include "tools/arena/opening.hpp"
#include "tools/arena/result_json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::arena {

using jobs::Json;
using jobs::read_number;

std::string to_shard(const SeriesSettings& settings, int number, bool checks_bots) {
    return jobs::shard_text("match", {{"match", number},
                                      {"checks_bots", checks_bots},
                                      {"bots", settings.commands},
                                      {"rules", to_string(settings.rules)},
                                      {"seed", settings.seed},
                                      {"opening_moves", settings.opening_moves},
                                      {"clock", settings.clock.main_time},
                                      {"byoyomi", settings.clock.byoyomi},
                                      {"timeout", settings.timeout.count()}});
}

PlayedMatch played_match(const SeriesSettings& settings, int number, const std::string& result) {
    return jobs::read_json(result, [&](const Json& fields) {
        PlayedMatch played{read_result(fields, settings.rules), fields.at("sgf")};
        if (played.result.number != number) throw InputError("a worker answered with the wrong match");
        return played;
    });
}

Json run_match_shard(const Json& shard, const jobs::ShouldStop& should_stop) {
    constexpr int max = std::numeric_limits<int>::max();
    const SeriesSettings settings{
        .commands = shard.at("bots"),
        .rules = parse_rules(shard.at("rules").get<std::string>()),
        .seed = shard.at("seed"),
        .opening_moves = read_number(shard.at("opening_moves"), 0, max_opening_moves),
        .clock = {read_number(shard.at("clock"), 0, max), read_number(shard.at("byoyomi"), 0, max)},
        .timeout = Seconds(shard.at("timeout").get<double>())};
    const int number = read_number(shard.at("match"), 1, max);
    Referee referee(settings, {should_stop}, number);
    if (shard.at("checks_bots").get<bool>()) referee.check_bots();
    const PlayedMatch played = referee.play(number);
    Json fields = write_result(played.result);
    fields["sgf"] = played.sgf;
    return fields;
}

}  // namespace cathedral::arena
