#include "lab/match/results_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "lab/files.hpp"
#include "lab/match/gtp_client.hpp"
#include "rules/input_error.hpp"
#include "rules/pieces.hpp"

namespace cathedral::lab {

namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr const char* format_name = "cathedral-match";
constexpr int format_version = 1;
constexpr int most_moves = 1'000'000;

std::string to_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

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
        throw InputError("its version is " + printable(found.at("version").dump()) + " and this program reads " +
                         std::to_string(format_version) + "; use a newer program, or another folder");
    for (const auto& [name, value] : wanted.at("settings").items())
        if (const Json& earlier = found.at("settings").at(name); earlier != value)
            throw InputError("it was played with " + name + " " + printable(earlier.dump()) + ", not " +
                             printable(value.dump()) + "; use those settings, or another folder");
}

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

Side read_side(const Json& value) {
    for (const Side side : both_sides)
        if (value == label_of(side)) return side;
    throw InputError(printable(value.dump()) + " is neither A nor B");
}

int read_number(const Json& value, int least, int most) {
    if (!value.is_number_integer() || value < least || value > most)
        throw InputError(printable(value.dump()) + " is not a number from " + std::to_string(least) + " to " +
                         std::to_string(most));
    return value.get<int>();
}

MatchResult read_result(const Json& line, const Rules& rules) {
    MatchResult result{read_number(line.at("match"), 1, std::numeric_limits<int>::max())};
    for (const Json& round : line.at("rounds")) {
        const auto points = [&](Side side) { return read_number(round.at("points").at(side), 0, squares_per_player); };
        result.rounds.push_back({read_side(round.at("first")), {points(side_a), points(side_b)}});
    }
    for (const Side side : both_sides) {
        const Json& time = line.at("time").at(side);
        result.time[side] = {read_number(time.at("moves"), 0, most_moves), time.at("total"), time.at("longest")};
    }
    if (const auto lost = line.find("conceded"); lost != line.end())
        result.concession = {read_side(lost->at("by")), lost->at("resigned"),
                             printable(lost->at("reason").get<std::string>())};
    else if (result.rounds.size() != rules.rounds)
        throw InputError("the match has the wrong number of rounds");
    return result;
}

// Replaces whatever the file holds from `offset` on, and returns once that is on the disk.
void write_durably(const fs::path& path, std::size_t offset, std::string_view text) {
    const std::string failure = "can't write " + path.string();
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (file.number() < 0 || ftruncate(file.number(), static_cast<off_t>(offset)) != 0) throw_system_error(failure);
    write_all(file, text, failure);
    if (fsync(file.number()) != 0) throw_system_error(failure);
}

std::string game_file_name(int number) {
    const std::string digits = std::to_string(number);
    return "match-" + std::string(4 - std::min<std::size_t>(4, digits.size()), '0') + digits + ".sgf";
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& folder, const SeriesSettings& settings)
    : folder_(folder), log_(folder / "results.jsonl"), header_(to_line(header_of(settings))) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw InputError("can't make the folder " + folder.string() + ": " + error.message());
    lock_ = Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (lock_.number() < 0 || access(folder.c_str(), W_OK) != 0) throw_system_error("can't use " + folder.string());
    if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw InputError(folder.string() + " is in use by another run of cathedral match");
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
    if (!file) throw_system_error("can't read " + log_.string());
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
            throw InputError(place + "it is damaged, or not a log of cathedral match: " + printable(error.what()));
        }
        if (!file.eof()) log_size_ += line.size() + 1;
    }
    if (file.bad()) throw_system_error("can't read " + log_.string());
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
    append(to_line(write_result(result)));
}

}  // namespace cathedral::lab
