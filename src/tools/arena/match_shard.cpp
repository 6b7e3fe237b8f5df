#include "tools/arena/match_shard.hpp"

#include <limits>

#include "tools/arena/file_watcher.hpp"
#include "tools/arena/opening.hpp"
#include "tools/arena/result_json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::arena {

using jobs::Json;
using jobs::read_number;

std::string to_shard(const SeriesSettings& settings, int number, bool checks_bots,
                     const std::optional<BotFiles>& known) {
    return jobs::shard_text("match", 0,
                            {{"match", number},
                             {"checks_bots", checks_bots},
                             {"bots", settings.commands},
                             {"bots_are_new", !known},
                             {"outputs", known ? known->outputs : std::set<std::string>()},
                             {"rules", to_string(settings.rules)},
                             {"seed", settings.seed},
                             {"opening_moves", settings.opening_moves},
                             {"clock", settings.clock_seconds},
                             {"byoyomi", settings.byoyomi_seconds},
                             {"timeout", settings.timeout.count()}});
}

std::string to_files_shard(const SeriesSettings& settings, const BotFiles& known) {
    return jobs::shard_text("files", 0, {{"bots", settings.commands}, {"outputs", known.outputs}});
}

BotFiles workers_files(const std::string& result) {
    return jobs::read_json(result, [](const Json& fields) { return read_files(fields.at("files")); });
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
    const SeriesSettings settings{.commands = shard.at("bots"),
                                  .rules = parse_rules(shard.at("rules").get<std::string>()),
                                  .seed = shard.at("seed"),
                                  .opening_moves = read_number(shard.at("opening_moves"), 0, max_opening_moves),
                                  .clock_seconds = read_number(shard.at("clock"), 0, max),
                                  .byoyomi_seconds = read_number(shard.at("byoyomi"), 0, max),
                                  .timeout = Seconds(shard.at("timeout").get<double>())};
    const int number = read_number(shard.at("match"), 1, max);
    const bool bots_are_new = shard.at("bots_are_new");
    FileWatcher watcher(settings.commands, shard.at("outputs").get<std::set<std::string>>());
    if (shard.at("checks_bots").get<bool>()) {
        Referee(settings, {should_stop}, number).check_bots();
        watcher.refresh(bots_are_new);
    }
    const BotFiles before = watcher.files();
    const PlayedMatch played = Referee(settings, {should_stop}, number).play(number);
    watcher.refresh(bots_are_new);
    if (const auto change = difference(before, watcher.files(), Comparison::earlier))
        throw InputError("a bot changed during match " + std::to_string(number) + ": " + *change);
    Json fields = write_result(played.result);
    fields["sgf"] = played.sgf;
    fields["files"] = write_files(watcher.files());
    return fields;
}

Json run_files_shard(const Json& shard, const jobs::ShouldStop& /*should_stop*/) {
    const FileWatcher watcher(shard.at("bots").get<std::array<std::string, 2>>(),
                              shard.at("outputs").get<std::set<std::string>>());
    return {{"files", write_files(watcher.files())}};
}

}  // namespace cathedral::arena
