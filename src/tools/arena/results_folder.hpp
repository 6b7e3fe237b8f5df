// The folder in which a series keeps its games and its log, to resume from. docs/bots/matches.md has the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "tools/arena/bot_files.hpp"
#include "tools/arena/result.hpp"
#include "tools/arena/result_log.hpp"

namespace cathedral::arena {

class ResultsFolder {
public:
    // Makes the folder if need be, and locks it. Throws InputError, and changes nothing that is there, if it belongs
    // to other settings or a newer version, is damaged, is in use, or has files that a series would replace and didn't
    // write.
    ResultsFolder(const std::filesystem::path& folder, const SeriesSettings& settings);

    // What earlier runs finished.
    const std::vector<MatchResult>& earlier() const { return earlier_; }

    // What those were played with. Empty if there are none, or if they are from before this was kept.
    const std::optional<BotFiles>& earlier_files() const { return earlier_files_; }

    // The game goes to disk before its line in the log, so a crash at any point loses that match at most.
    void save(const MatchResult& result, const std::string& sgf, const BotFiles& files);

    // Only in a folder that has them already.
    void update_files(const BotFiles& files);

private:
    void read_log(const SeriesSettings& settings);
    void read_bot_files();
    void refuse_foreign_games() const;
    void save_files(const BotFiles& files);

    std::filesystem::path folder_;
    os::Descriptor lock_;
    ResultLog log_;
    std::vector<MatchResult> earlier_;
    std::optional<BotFiles> earlier_files_;
    std::string saved_files_;
};

}  // namespace cathedral::arena
