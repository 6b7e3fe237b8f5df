#include "cli/play/saved_game.hpp"

#include <array>
#include <ctime>
#include <filesystem>
#include <utility>

#include "cli/records/files.hpp"
#include "engine/levels.hpp"
#include "lab/files.hpp"
#include "rules/input_error.hpp"

namespace cathedral::cli {

namespace {

std::string name_in_record(const Opponent& computer) { return "Cathedral " + computer.name; }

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
    const RecordFormat format = read_records(path, defaults, [&](Record& record) {
        if (resumed_) earlier_matches_ += to_string(*resumed_);
        resumed_ = std::move(record);
    });
    if (format == RecordFormat::sgf && std::filesystem::is_regular_file(path)) path_ = path;
    on_disk_ = earlier_matches_ + to_string(resumed_.value());
    return *resumed_;
}

void SavedGame::save_as(const std::string& path, const Game& game) {
    std::error_code ignored;
    const bool is_ours = path_ && std::filesystem::equivalent(path, *path_, ignored);
    if (!is_ours && std::filesystem::exists(path, ignored))
        throw InputError(path + " exists already; name a new file, or go on with that one by --resume");
    try {
        const std::string text = text_for(game);
        lab::replace_file(path, text);
        on_disk_ = text;
    } catch (const std::system_error& error) {
        throw InputError(error.what());
    }
    path_ = path;
}

void SavedGame::save(const Game& game) {
    if (!path_) return;
    std::string text = text_for(game);
    if (text != on_disk_) lab::replace_file(*path_, text);
    on_disk_ = std::move(text);
}

void SavedGame::close_match(const Game& game) {
    earlier_matches_ = text_for(game);
    resumed_.reset();
}

std::string SavedGame::text_for(const Game& game) const {
    Record record = resumed_ ? *resumed_ : make_record(game.match(), {.date = today()});
    extend_record(record, game.match());
    // Someone else's name stays, even when the computer plays on for them.
    if (const auto& computer = game.computer()) {
        const std::string_view name = record.player(computer->colour);
        if (name.empty() || name.starts_with("Cathedral "))
            for (GameTree& tree : record.trees)
                tree.root().set(computer->colour == dark ? "PB" : "PW", name_in_record(*computer));
    }
    return earlier_matches_ + to_string(record);
}

std::optional<Opponent> opponent_in(const Record& record) {
    for (const Colour colour : both_colours) {
        if (!record.player(colour).starts_with("Cathedral ")) continue;
        for (int level = lowest_level; level <= highest_level; ++level)
            if (Opponent named = opponent_at_level(colour, level); name_in_record(named) == record.player(colour))
                return named;
        return opponent_at_level(colour, default_level);
    }
    return std::nullopt;
}

}  // namespace cathedral::cli
