// Keeps the digests of the bots' files up to date while they play, and learns which of the files they write.
#pragma once

#include <span>
#include <vector>

#include "tools/arena/bot_files.hpp"

namespace cathedral::arena {

class FileWatcher {
public:
    FileWatcher(std::span<const std::string> commands, const std::set<std::string>& known_outputs);

    const BotFiles& files() const { return files_; }

    // A file of data is taken for the bots' output if it is new or has only grown, or, while they are new to us, if it
    // was written at all. A program or a script never is.
    void refresh(bool bots_are_new);

private:
    struct Stamp {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type modified;
        std::uintmax_t inode = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    std::map<std::string, CommandFile> named_files() const;
    static Stamp stamp_of(const std::filesystem::path& path);
    void record(const std::string& name, const CommandFile& file);

    std::vector<std::string> commands_;
    BotFiles files_;
    std::map<std::string, Stamp> stamps_;  // so that a file is read again only once it has been written
};

}  // namespace cathedral::arena
