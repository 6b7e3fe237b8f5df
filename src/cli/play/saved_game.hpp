// The record of the matches that are played in the terminal, and the file that it is kept in.
#pragma once

#include <optional>
#include <string>

#include "cli/play/game.hpp"
#include "notation/record.hpp"

namespace cathedral::cli {

class SavedGame {
public:
    // Returns the file's last match, and keeps all else in it. An SGF file is also where the game is saved.
    const Record& resume(const std::string& path, const RecordDefaults& defaults);

    // Saves now and from now on. Throws InputError for another file that exists, or one that can't be written.
    void save_as(const std::string& path, const Game& game);

    // Throws if the file can't be written, and leaves it as it was.
    void save(const Game& game);

    // To be called before a rematch, which goes below the match in the file.
    void close_match(const Game& game);

    const std::optional<std::string>& path() const { return path_; }

private:
    std::string text_for(const Game& game) const;

    std::optional<std::string> path_;
    std::string earlier_matches_;
    std::optional<Record> resumed_;
    std::string on_disk_;
};

// The computer player that a saved record names, if it names just one.
std::optional<Opponent> opponent_in(const Record& record);

}  // namespace cathedral::cli
