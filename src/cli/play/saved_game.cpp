#include "cli/play/saved_game.hpp"

#include <array>
#include <ctime>
#include <filesystem>
#include <utility>

#include "base/input_error.hpp"
#include "cli/flags/record_files.hpp"
#include "engine/levels.hpp"
#include "os/files.hpp"

namespace cathedral::cli {

namespace {

std::string name_in_record(const Opponent& computer) { return "Cathedral " + computer.name; }

std::optional<int> level_named(std::string_view name) {
    for (int level = lowest_level; level <= highest_level; ++level)
        if (name == name_in_record(opponent_at_level(dark, level))) return level;
    return name == "Cathedral computer" ? std::optional(default_level) : std::nullopt;
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    std::array<char, 16> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%d", &parts);
    return text.data();
}

}  // namespace

const Record& SavedGame::resume(const std::string& path, const RecordDefaults& defaults) {
    const ReadingNotes notes = read_record_file(path, defaults, [&](Record& record) {
        if (resumed_) earlier_matches_ += to_string(*resumed_);
        resumed_ = std::move(record);
    });
    last_saved_ = earlier_matches_ + to_string(resumed_.value());
    if (notes.has_kept_all_text() && std::filesystem::is_regular_file(path)) {
        path_ = path;
        stamp_ = stamp_of(path);
    }
    return *resumed_;
}

void SavedGame::save_as(const std::string& path, const Game& game) {
    std::error_code ignored;
    const bool is_ours = path_ && std::filesystem::equivalent(path, *path_, ignored);
    if (std::filesystem::exists(path, ignored) && !(is_ours && stamp_of(path) == stamp_))
        throw InputError(path + " exists already; name a new file, or go on with that one by --resume");
    try {
        write(path, text_for(game));
    } catch (const std::system_error& error) {
        throw InputError(error.what());
    }
}

void SavedGame::save(const Game& game) {
    if (!path_) return;
    const std::string text = text_for(game);
    if (text == last_saved_) return;
    if (const auto stamp = stamp_of(*path_); stamp && stamp != stamp_)
        throw std::runtime_error("another program has changed " + *path_);
    write(*path_, text);
}

void SavedGame::write(const std::string& path, const std::string& text) {
    os::replace_file(path, text);
    stamp_ = stamp_of(path);
    last_saved_ = text;
    path_ = path;
}

std::optional<SavedGame::Stamp> SavedGame::stamp_of(const std::string& path) {
    std::error_code error;
    const Stamp stamp{std::filesystem::last_write_time(path, error), std::filesystem::file_size(path, error)};
    return error ? std::nullopt : std::optional(stamp);
}

void SavedGame::close_match(const Game& game) {
    earlier_matches_ = text_for(game);
    resumed_.reset();
}

std::string SavedGame::text_for(const Game& game) const {
    Record record = resumed_ ? *resumed_ : make_record(game.match(), {.date = today()});
    if (resumed_) extend_record(record, game.match());
    // Someone else's name stays, even when the computer plays on for them.
    if (const auto& computer = game.computer()) {
        const std::string_view name = record.player(computer->colour);
        if (name.empty() || level_named(name))
            for (GameTree& tree : record.trees)
                tree.root().set(name_property(computer->colour), name_in_record(*computer));
    }
    return earlier_matches_ + to_string(record);
}

std::optional<Opponent> opponent_in(const Record& record) {
    for (const Colour colour : both_colours)
        if (const auto level = level_named(record.player(colour))) return opponent_at_level(colour, *level);
    return std::nullopt;
}

}  // namespace cathedral::cli
