#include "tools/arena/results_folder.hpp"

#include <fcntl.h>

#include <fstream>
#include <set>

#include "gtp/client.hpp"
#include "os/files.hpp"
#include "tools/arena/result_json.hpp"

namespace cathedral::arena {

using jobs::Json;
using jobs::json_text;

namespace {

namespace fs = std::filesystem;

constexpr const char* format_name = "cathedral-match";
constexpr int format_version = 1;

Json header_of(const SeriesSettings& settings) {
    return {{"format", format_name},
            {"version", format_version},
            {"settings",
             {{"bot A", settings.commands[side_a]},
              {"bot B", settings.commands[side_b]},
              {"--rules", to_string(settings.rules)},
              {"--seed", settings.seed},
              {"--opening-moves", settings.opening_moves},
              {"--clock", settings.clock.main_time},
              {"--byoyomi", settings.clock.byoyomi}}}};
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

// Replaces whatever the file holds from `offset` on, and returns once that is on the disk.
void write_durably(const fs::path& path, std::size_t offset, std::string_view text) {
    const std::string failure = "can't write " + path.string();
    const os::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (file.number() < 0 || ftruncate(file.number(), static_cast<off_t>(offset)) != 0) os::throw_system_error(failure);
    os::write_all(file, text, failure);
    if (fsync(file.number()) != 0) os::throw_system_error(failure);
}

std::string game_file_name(int number) {
    const std::string digits = std::to_string(number);
    return "match-" + std::string(4 - std::min<std::size_t>(4, digits.size()), '0') + digits + ".sgf";
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& folder, const SeriesSettings& settings)
    : folder_(folder),
      log_(folder / "results.jsonl"),
      lock_(os::claim_folder(folder, "cathedral match")),
      header_(json_text(header_of(settings)) + "\n") {
    if (fs::exists(log_)) {
        read_log(settings);
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".sgf")
            throw InputError(folder.string() + " holds games but no results.jsonl; use another folder");
}

void ResultsFolder::read_log(const SeriesSettings& settings) {
    std::ifstream file(log_, std::ios::binary);
    if (!file) os::throw_system_error("can't read " + log_.string());
    std::set<int> numbers;
    std::string line;
    for (int line_number = 1; std::getline(file, line); ++line_number) {
        // A line with no end was cut short by a crash, unless it shows that the file is someone else's.
        if (file.eof() && (line_number > 1 || header_.starts_with(line))) break;
        const std::string place = log_.string() + ", line " + std::to_string(line_number) + ": ";
        try {
            if (line_number == 1) {
                check_header(Json::parse(line), Json::parse(header_));
            } else {
                earlier_.push_back(read_result(Json::parse(line), settings.rules));
                if (!numbers.insert(earlier_.back().number).second) throw InputError("the match is logged twice");
            }
        } catch (const InputError& error) {
            throw InputError(place + error.what());
        } catch (const Json::exception& error) {
            throw InputError(place + "it is damaged, or not a log of cathedral match: " + gtp::printable(error.what()));
        }
        if (!file.eof()) log_size_ += line.size() + 1;
    }
    if (file.bad()) os::throw_system_error("can't read " + log_.string());
}

void ResultsFolder::save(const MatchResult& result, const std::string& sgf) {
    const auto append = [&](const std::string& line) {
        write_durably(log_, log_size_, line);
        log_size_ += line.size();
    };
    // The header waits for a result, so that a mistyped command doesn't tie the folder to it.
    if (log_size_ == 0) append(header_);
    write_durably(folder_ / game_file_name(result.number), 0, sgf);
    fsync(lock_.number());  // The folder's new entries; not every file system can.
    append(json_text(write_result(result)) + "\n");
}

}  // namespace cathedral::arena
