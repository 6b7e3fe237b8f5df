// The record of the matches that are played in the terminal, and the file that it is kept in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/play/game.hpp"
#include "records/record.hpp"

namespace cathedral::cli {

class SavedGame {
public:
    // Returns the file's last match, and keeps all else in it. If it is pure SGF, the game is saved there.
    const Record& resume(const std::string& path, const RecordDefaults& defaults);

    // Saves now and from now on. Throws InputError for another file that exists, or one that can't be written.
    void save_as(const std::string& path, const Game& game);

    // Throws if the file can't be written, or has been changed by another program, and leaves it as it was.
    void save(const Game& game);

    // To be called before a rematch, which goes below the match in the file.
    void close_match(const Game& game);

    const std::optional<std::string>& path() const { return path_; }

private:
    // Shows whether anyone else has written to a file.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static std::optional<Stamp> stamp_of(const std::string& path);

    void write(const std::string& path, const std::string& text);
    std::string text_for(const Game& game) const;

    std::optional<std::string> path_;
    std::string earlier_matches_;
    std::optional<Record> resumed_;
    std::string last_saved_;
    std::optional<Stamp> stamp_;
};

// The computer player that a saved record names.
std::optional<Opponent> opponent_in(const Record& record);

}  // namespace cathedral::cli
