// The folder in which a tournament keeps its log, games and reports. docs/bots/tournaments.md has the format.
#pragma once

#include <filesystem>
#include <map>

#include "tools/arena/bot_files.hpp"
#include "tools/arena/result_log.hpp"
#include "tools/tournament/tournament.hpp"

namespace cathedral::tournament {

inline constexpr const char* page_name = "index.html";
inline constexpr const char* csv_name = "standings.csv";
inline constexpr const char* json_name = "standings.json";

class Folder {
public:
    // Makes the folder if need be, and locks it. Throws InputError, and changes nothing that is there, if it belongs to
    // other settings or commands or a newer version, is damaged, is in use, or has files that aren't a tournament's
    // under a tournament's names. The plan must outlive it.
    Folder(const std::filesystem::path& path, const Plan& plan);

    const std::filesystem::path& path() const { return path_; }

    // Those of the plan's games that earlier runs finished. The folder may hold others.
    const std::vector<Game>& earlier() const { return earlier_; }

    // What a bot has played with. Empty if it has no game here.
    std::optional<arena::BotFiles> files_of(const Entrant& entrant) const;

    // Before a bot's first game is saved, and whenever it is seen to write another file.
    void save_files(const Entrant& entrant, const arena::BotFiles& files);

    // Returns the game's file. A crash at any point loses that match at most.
    std::string save(const Pair& pair, const arena::MatchResult& result, const std::string& sgf);

private:
    struct SavedBot {
        std::string command;
        arena::BotFiles files;
    };

    void read_entry(const nlohmann::ordered_json& entry);

    std::filesystem::path path_;
    const Plan& plan_;
    os::Descriptor lock_;
    arena::ResultLog log_;
    std::map<std::array<std::string, 2>, Pair> pairs_;  // by their names
    std::map<std::string, SavedBot> bots_;
    std::set<std::string> players_;  // the names in any saved game
    std::set<std::pair<std::array<std::string, 2>, int>> logged_;
    std::vector<Game> earlier_;
};

}  // namespace cathedral::tournament
