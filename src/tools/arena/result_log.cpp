#include "tools/arena/result_log.hpp"

#include <fstream>
#include <utility>

#include "tools/arena/client.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::arena {

using jobs::Json;

namespace {

constexpr int log_version = 1;

}  // namespace

ResultLog::ResultLog(const std::filesystem::path& path, std::string command, const Json& settings)
    : path_(path),
      command_(std::move(command)),
      header_(json_text(Json{{"format", "cathedral-" + command_}, {"version", log_version}, {"settings", settings}})),
      file_(path, 0) {}

void ResultLog::read(const std::function<void(const Json&)>& take) {
    if (!std::filesystem::exists(path_)) return;
    std::ifstream file(path_, std::ios::binary);
    if (!file) os::throw_system_error("can't read " + path_.string());
    std::size_t size = 0;  // up to the end of the last whole line
    std::string line;
    for (int line_number = 1; std::getline(file, line); ++line_number) {
        // A line with no end was cut short by a crash, unless it shows that the file is someone else's.
        if (file.eof() && (line_number > 1 || header_.starts_with(line))) break;
        const std::string place = path_.string() + ", line " + std::to_string(line_number) + ": ";
        try {
            const Json entry = parse_json<Json>(line, jobs::max_json_depth);
            if (line_number == 1)
                check_header(entry);
            else
                take(entry);
        } catch (const InputError& error) {
            throw InputError(place + error.what());
        } catch (const Json::exception& error) {
            throw InputError(place + "it is damaged, or not a log of cathedral " + command_ + ": " +
                             printable(error.what()));
        }
        if (!file.eof()) size += line.size() + 1;
    }
    if (file.bad()) os::throw_system_error("can't read " + path_.string());
    file_ = os::AppendFile(path_, size);
}

void ResultLog::check_header(const Json& found) const {
    const Json wanted = Json::parse(header_);
    if (found.at("format") != wanted.at("format")) throw InputError("this is not a log of cathedral " + command_);
    if (found.at("version") != log_version)
        throw InputError("its version is " + printable(found.at("version").dump()) + " and this program reads " +
                         std::to_string(log_version) + "; use a newer program, or another folder");
    // A flag that the first release lacked is missing from its logs, and was 0.
    for (const auto& [name, value] : wanted.at("settings").items())
        if (const Json earlier = found.at("settings").value(name, Json(0)); earlier != value)
            throw InputError("it was played with " + name + " " + printable(earlier.dump()) + ", not " +
                             printable(value.dump()) + "; use those settings, or another folder");
}

void ResultLog::begin() {
    if (is_empty()) append_line(header_);
}

void ResultLog::append(const Json& entry) {
    begin();
    append_line(json_text(entry));
}

void ResultLog::append_line(const std::string& line) {
    file_.append(line + "\n");
    file_.sync();
}

std::string game_file_name(std::size_t number) {
    const std::string digits = std::to_string(number);
    return "match-" + std::string(4 - std::min<std::size_t>(4, digits.size()), '0') + digits + ".sgf";
}

}  // namespace cathedral::arena
