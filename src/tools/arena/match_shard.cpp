#include "tools/arena/match_shard.hpp"

#include <limits>

#include "tools/arena/file_watcher.hpp"
#include "tools/arena/opening.hpp"
#include "tools/arena/result_json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::arena {

using jobs::Json;
using jobs::read_number;

namespace {

constexpr int max_shard_number = std::numeric_limits<int>::max();

Json shard_fields(const SeriesSettings& settings, const std::optional<BotFiles>& known) {
    return {{"bots", settings.commands},
            {"names", settings.names},
            {"bots_are_new", !known},
            {"outputs", known ? known->outputs : std::set<std::string>()},
            {"rules", to_string(settings.rules)},
            {"seed", settings.seed},
            {"opening_moves", settings.opening_moves},
            {"clock", settings.clock_seconds},
            {"byoyomi", settings.byoyomi_seconds},
            {"increment_ms", settings.increment.count()},
            {"timeout", settings.timeout.count()}};
}

SeriesSettings settings_in(const Json& shard) {
    return {.commands = shard.at("bots"),
            .names = shard.at("names"),
            .rules = parse_rules(shard.at("rules").get<std::string>()),
            .seed = shard.at("seed"),
            .opening_moves = read_number(shard.at("opening_moves"), 0, max_opening_moves),
            .clock_seconds = read_number(shard.at("clock"), 0, max_shard_number),
            .byoyomi_seconds = read_number(shard.at("byoyomi"), 0, max_shard_number),
            .increment = std::chrono::milliseconds(read_number(shard.at("increment_ms"), 0, max_shard_number)),
            .timeout = Seconds(shard.at("timeout").get<double>())};
}

FileWatcher watcher_for(const Json& shard) {
    return {shard.at("bots").get<std::vector<std::string>>(), shard.at("outputs").get<std::set<std::string>>()};
}

}  // namespace

std::string to_shard(const SeriesSettings& settings, int number, bool checks_bots,
                     const std::optional<BotFiles>& known) {
    Json fields{{"match", number}, {"checks_bots", checks_bots}};
    fields.update(shard_fields(settings, known));
    return jobs::shard_text("match", 0, fields);
}

std::string to_trial_shard(const SeriesSettings& settings, const std::optional<BotFiles>& known) {
    return jobs::shard_text("trial", 0, shard_fields(settings, known));
}

std::string to_files_shard(const SeriesSettings& settings, const BotFiles& known) {
    return jobs::shard_text("files", 0, {{"bots", settings.commands}, {"outputs", known.outputs}});
}

std::optional<std::string> workers_fault(const std::string& result) {
    return jobs::read_json(result, [](const Json& fields) {
        const Json& fault = fields.at("fault");
        return fault.is_null() ? std::nullopt : std::optional(printable(fault.get<std::string>()));
    });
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
    const SeriesSettings settings = settings_in(shard);
    const int number = read_number(shard.at("match"), 1, max_shard_number);
    const bool bots_are_new = shard.at("bots_are_new");
    FileWatcher watcher = watcher_for(shard);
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

Json run_trial_shard(const Json& shard, const jobs::ShouldStop& should_stop) {
    const SeriesSettings settings = settings_in(shard);
    FileWatcher watcher = watcher_for(shard);
    const std::optional<std::string> fault = Referee(settings, {should_stop}, 0).trial_fault(side_a);
    watcher.refresh(shard.at("bots_are_new"));
    return {{"fault", fault ? Json(*fault) : Json()}, {"files", write_files(watcher.files())}};
}

Json run_files_shard(const Json& shard, const jobs::ShouldStop& /*should_stop*/) {
    return {{"files", write_files(watcher_for(shard).files())}};
}

}  // namespace cathedral::arena
