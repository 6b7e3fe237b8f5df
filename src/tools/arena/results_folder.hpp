// The folder in which a series keeps its games and its log, and from which it resumes. docs/bots.md has the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "os/descriptor.hpp"
#include "tools/arena/result.hpp"

namespace cathedral::arena {

class ResultsFolder {
public:
    // Makes the folder if need be, and locks it. Throws InputError, and changes nothing that is there, if it belongs
    // to other settings or a newer version, is damaged, or is in use.
    ResultsFolder(const std::filesystem::path& folder, const SeriesSettings& settings);

    // What earlier runs finished.
    const std::vector<MatchResult>& earlier() const { return earlier_; }

    // The game goes to disk before its line in the log, so a crash at any point loses that match at most.
    void save(const MatchResult& result, const std::string& sgf);

private:
    void read_log(const SeriesSettings& settings);

    std::filesystem::path folder_;
    std::filesystem::path log_;
    os::Descriptor lock_;
    std::string header_;
    std::size_t log_size_ = 0;  // up to the end of the last whole line
    std::vector<MatchResult> earlier_;
};

}  // namespace cathedral::arena
