// The files that a shell command names. The command is read, and never run.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace cathedral::arena {

enum class Origin : std::uint8_t {
    named,
    on_path,
    in_folder,  // or matched by a pattern
};

struct CommandFile {
    std::filesystem::path path;
    Origin origin = Origin::named;
};

// A folder with more than this is not looked into.
inline constexpr std::size_t max_files_in_folder = 1000;
inline constexpr std::uintmax_t max_bytes_in_folder = std::uintmax_t{1} << 30;

// The regular files that exist, each under a name that any machine shares. docs/bots/matches.md lists the ways in
// which a command can name one.
std::map<std::string, CommandFile> files_named_by(const std::string& command);

}  // namespace cathedral::arena
