// A file of JSON lines that only grows. The first line says whose it is, and what its matches are played under.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "os/files.hpp"

namespace cathedral::arena {

class ResultLog {
public:
    // `command` is the one that keeps it, such as `match`.
    ResultLog(const std::filesystem::path& path, std::string command, const nlohmann::ordered_json& settings);

    // Calls `take` with each entry, if there is a file. Throws InputError, with the line, if that has other settings or
    // a newer version, or is damaged. It must be called before anything is written.
    void read(const std::function<void(const nlohmann::ordered_json&)>& take);

    bool is_empty() const { return file_.size() == 0; }

    // The first line waits for this, so that a mistyped command doesn't tie a folder to it.
    void begin();

    // Returns once the entry is on the disk.
    void append(const nlohmann::ordered_json& entry);

private:
    void check_header(const nlohmann::ordered_json& found) const;
    void append_line(const std::string& line);

    std::filesystem::path path_;
    std::string command_;
    std::string header_;
    os::AppendFile file_;
};

// `match-0007.sgf`
std::string game_file_name(std::size_t number);

}  // namespace cathedral::arena
