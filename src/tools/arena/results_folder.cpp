#include "tools/arena/results_folder.hpp"

#include <set>

#include "base/strings.hpp"
#include "os/files.hpp"
#include "tools/arena/client.hpp"
#include "tools/arena/result_json.hpp"

namespace cathedral::arena {

using jobs::Json;

namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;
constexpr const char* log_name = "results.jsonl";
constexpr const char* files_name = "bot-files.json";
constexpr const char* files_format_name = "cathedral-bot-files";

Json bots_and_settings(const SeriesSettings& settings) {
    Json json{{"bot A", settings.commands[side_a]}, {"bot B", settings.commands[side_b]}};
    json.update(settings_json(settings));
    return json;
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& folder, const SeriesSettings& settings)
    : folder_(folder),
      lock_(os::claim_folder(folder, "cathedral match")),
      log_(folder / log_name, "match", bots_and_settings(settings)) {
    read_log(settings);
    refuse_foreign_games();
    if (fs::exists(folder / files_name)) read_bot_files();
}

// A crash may leave a game that isn't logged, and that one is played again.
void ResultsFolder::refuse_foreign_games() const {
    const bool has_log = fs::exists(folder_ / log_name);
    std::set<std::string> logged;
    for (const MatchResult& result : earlier_) logged.insert(game_file_name(result.number));
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
        if (entry.path().extension() != ".sgf") continue;
        if (!has_log) throw InputError(folder_.string() + " holds games but no results.jsonl; use another folder");
        const std::string name = entry.path().filename().string();
        const std::string stem = entry.path().stem().string();
        const int number = parse_int(stem.substr(stem.find('-') + 1)).value_or(0);
        if (number < 1 || name != game_file_name(number) || logged.contains(name)) continue;
        if (const std::string game = os::read_file(entry.path());
            !game.empty() && game.find("[A: ") == std::string::npos)
            throw InputError(entry.path().string() +
                             " is not of this series, which would replace it; move it, or use another folder");
    }
}

void ResultsFolder::read_bot_files() {
    const fs::path path = folder_ / files_name;
    const std::string text = os::read_file(path);
    try {
        BotFiles files = jobs::read_json(text, [](const Json& fields) {
            if (fields.at("format") != files_format_name || fields.at("version") != format_version)
                throw InputError("its format or version differs");
            return read_files(fields);
        });
        if (earlier_.empty()) return;
        earlier_files_ = std::move(files);
        saved_files_ = text;
    } catch (const InputError& error) {
        throw InputError(path.string() +
                         " is damaged, or not a list of bots' files of version 1: " + printable(error.what()));
    }
}

void ResultsFolder::read_log(const SeriesSettings& settings) {
    std::set<int> numbers;
    log_.read([&](const Json& entry) {
        earlier_.push_back(read_result(entry, settings.rules));
        if (!numbers.insert(earlier_.back().number).second) throw InputError("the match is logged twice");
    });
}

void ResultsFolder::save(const MatchResult& result, const std::string& sgf, const BotFiles& files) {
    log_.begin();
    save_files(files);
    os::replace_file(folder_ / game_file_name(result.number), sgf);
    log_.append(write_result(result));
}

void ResultsFolder::update_files(const BotFiles& files) {
    if (!saved_files_.empty()) save_files(files);
}

void ResultsFolder::save_files(const BotFiles& files) {
    Json fields{{"format", files_format_name}, {"version", format_version}};
    fields.update(write_files(files));
    const std::string text = json_text(fields) + "\n";
    if (text != saved_files_) os::replace_file(folder_ / files_name, text);
    saved_files_ = text;
}

}  // namespace cathedral::arena
