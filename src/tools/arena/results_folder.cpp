#include "tools/arena/results_folder.hpp"

#include <fstream>
#include <set>

#include "base/strings.hpp"
#include "gtp/client.hpp"
#include "os/files.hpp"
#include "tools/arena/result_json.hpp"

namespace cathedral::arena {

using jobs::Json;

namespace {

namespace fs = std::filesystem;

constexpr const char* format_name = "cathedral-match";
constexpr int format_version = 1;
constexpr const char* log_name = "results.jsonl";
constexpr const char* files_name = "bot-files.json";
constexpr const char* files_format_name = "cathedral-bot-files";

Json header_of(const SeriesSettings& settings) {
    return {{"format", format_name},
            {"version", format_version},
            {"settings",
             {{"bot A", settings.commands[side_a]},
              {"bot B", settings.commands[side_b]},
              {"--rules", to_string(settings.rules)},
              {"--seed", settings.seed},
              {"--opening-moves", settings.opening_moves},
              {"--clock", settings.clock_seconds},
              {"--byoyomi", settings.byoyomi_seconds}}}};
}

void check_header(const Json& found, const Json& wanted) {
    if (found.at("format") != format_name) throw InputError("this is not a log of cathedral match");
    if (found.at("version") != format_version)
        throw InputError("its version is " + gtp::printable(found.at("version").dump()) + " and this program reads " +
                         std::to_string(format_version) + "; use a newer program, or another folder");
    for (const auto& [name, value] : wanted.at("settings").items())
        if (const Json& earlier = found.at("settings").at(name); earlier != value)
            throw InputError("it was played with " + name + " " + gtp::printable(earlier.dump()) + ", not " +
                             gtp::printable(value.dump()) + "; use those settings, or another folder");
}

std::string game_file_name(int number) {
    const std::string digits = std::to_string(number);
    return "match-" + std::string(4 - std::min<std::size_t>(4, digits.size()), '0') + digits + ".sgf";
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& folder, const SeriesSettings& settings)
    : folder_(folder),
      lock_(os::claim_folder(folder, "cathedral match")),
      header_(json_text(header_of(settings)) + "\n"),
      log_(folder / log_name, 0) {
    if (fs::exists(folder / log_name)) read_log(settings);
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
                         " is damaged, or not a list of bots' files of version 1: " + gtp::printable(error.what()));
    }
}

void ResultsFolder::read_log(const SeriesSettings& settings) {
    const fs::path path = folder_ / log_name;
    std::ifstream file(path, std::ios::binary);
    if (!file) os::throw_system_error("can't read " + path.string());
    std::size_t size = 0;  // up to the end of the last whole line
    std::set<int> numbers;
    std::string line;
    for (int line_number = 1; std::getline(file, line); ++line_number) {
        // A line with no end was cut short by a crash, unless it shows that the file is someone else's.
        if (file.eof() && (line_number > 1 || header_.starts_with(line))) break;
        const std::string place = path.string() + ", line " + std::to_string(line_number) + ": ";
        try {
            if (line_number == 1) {
                check_header(parse_json<Json>(line, jobs::max_json_depth), Json::parse(header_));
            } else {
                earlier_.push_back(read_result(parse_json<Json>(line, jobs::max_json_depth), settings.rules));
                if (!numbers.insert(earlier_.back().number).second) throw InputError("the match is logged twice");
            }
        } catch (const InputError& error) {
            throw InputError(place + error.what());
        } catch (const Json::exception& error) {
            throw InputError(place + "it is damaged, or not a log of cathedral match: " + gtp::printable(error.what()));
        }
        if (!file.eof()) size += line.size() + 1;
    }
    if (file.bad()) os::throw_system_error("can't read " + path.string());
    log_ = os::AppendFile(path, size);
}

void ResultsFolder::save(const MatchResult& result, const std::string& sgf, const BotFiles& files) {
    const auto append = [&](const std::string& line) {
        log_.append(line);
        log_.sync();
    };
    // The header waits for a result, so that a mistyped command doesn't tie the folder to it.
    if (log_.size() == 0) append(header_);
    save_files(files);
    os::replace_file(folder_ / game_file_name(result.number), sgf);
    append(json_text(write_result(result)) + "\n");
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
