#include "tools/tournament/folder.hpp"

#include "tools/arena/client.hpp"
#include "tools/arena/result_json.hpp"

namespace cathedral::tournament {

using jobs::Json;

namespace {

constexpr const char* log_name = "tournament.jsonl";
constexpr const char* games_name = "games";

// Games are numbered as they end, so that no bot's name ever becomes part of a path.
std::string game_file(std::size_t number) { return std::string(games_name) + "/" + arena::game_file_name(number); }

std::array<std::string, 2> names_of(const Plan& plan, const Pair& pair) {
    return {plan.entrants[pair[0]].name, plan.entrants[pair[1]].name};
}

}  // namespace

Folder::Folder(const std::filesystem::path& path, const Plan& plan)
    : path_(path),
      plan_(plan),
      lock_(os::claim_folder(path, "cathedral tournament")),
      log_(path / log_name, "tournament", arena::settings_json(plan.settings)) {
    for (const Pair& pair : plan.pairs()) pairs_[names_of(plan, pair)] = pair;
    log_.read([this](const Json& entry) { read_entry(entry); });
    for (const char* name : {games_name, page_name, csv_name, json_name})
        if (log_.is_empty() && std::filesystem::exists(std::filesystem::symlink_status(path / name)))
            throw InputError((path / name).string() +
                             " is not a tournament's, and one would replace it; move it, or use another folder");
    for (const Entrant& entrant : plan.entrants)
        if (players_.contains(entrant.name) && bots_.at(entrant.name).command != entrant.command)
            throw InputError(path.string() + " was played by another " + entrant.name + ", whose command was '" +
                             arena::printable(bots_.at(entrant.name).command) +
                             "'; give this one a new name, or use another folder");
}

void Folder::read_entry(const Json& entry) {
    if (entry.contains("bot")) {
        bots_[entry.at("bot").get<std::string>()] = {entry.at("command"), arena::read_files(entry.at("files"))};
        return;
    }
    const auto names = entry.at("bots").get<std::array<std::string, 2>>();
    const arena::MatchResult result = arena::read_result(entry, plan_.settings.rules);
    if (!logged_.emplace(names, result.number).second) throw InputError("the match is logged twice");
    const std::string file = game_file(logged_.size());
    if (entry.at("game") != file) throw InputError("a line is missing above it, as its game is not " + file);
    for (const std::string& name : names) {
        if (!bots_.contains(name)) throw InputError("no line above it describes the bot " + quote(name));
        players_.insert(name);
    }
    if (const auto found = pairs_.find(names); found != pairs_.end() && result.number <= plan_.settings.matches)
        earlier_.push_back({found->second, result, file});
}

std::optional<arena::BotFiles> Folder::files_of(const Entrant& entrant) const {
    return players_.contains(entrant.name) ? std::optional(bots_.at(entrant.name).files) : std::nullopt;
}

void Folder::save_files(const Entrant& entrant, const arena::BotFiles& files) {
    if (players_.contains(entrant.name) && bots_.at(entrant.name).files.outputs == files.outputs) return;
    log_.append({{"bot", entrant.name}, {"command", entrant.command}, {"files", arena::write_files(files)}});
    bots_[entrant.name] = {entrant.command, files};
}

std::string Folder::save(const Pair& pair, const arena::MatchResult& result, const std::string& sgf) {
    const std::array<std::string, 2> names = names_of(plan_, pair);
    std::string file = game_file(logged_.size() + 1);
    std::filesystem::create_directory(path_ / games_name);
    os::replace_file(path_ / file, sgf);
    Json entry{{"bots", names}, {"game", file}};
    entry.update(arena::write_result(result));
    log_.append(entry);
    logged_.emplace(names, result.number);
    players_.insert(names.begin(), names.end());
    return file;
}

}  // namespace cathedral::tournament
