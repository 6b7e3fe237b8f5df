#include "cli/flags/record_flags.hpp"

#include <filesystem>
#include <utility>

#include "base/input_error.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/flags/record_files.hpp"

namespace cathedral::cli {

namespace {

constexpr std::size_t max_place = 1'000'000'000;

void require_within(const std::string& unit, std::optional<std::size_t> wanted, const std::string& whole,
                    std::size_t count) {
    if (wanted > count)
        throw InputError("--" + unit + " " + std::to_string(*wanted) + ": the " + whole + " has only " +
                         std::to_string(count) + " " + unit + (count == 1 ? "" : "s"));
}

}  // namespace

Flag& RecordFlags::describe_file(Flags& flags) {
    return flags.text("FILE", "FILE", path_, "SGF, a list, a table, a link or a .cathedral file; - for standard input");
}

void RecordFlags::describe_defaults(Flags& flags) {
    describe_rules(flags, defaults_.rules).help = "The rules, for a record that names none (default: standard)";
    describe_first_mover(flags, defaults_.first_mover).help =
        "Who builds first, for a list that doesn't say (default: dark)";
}

void RecordFlags::describe_game(Flags& flags, std::string_view default_choice) {
    flags.integer("--game", "N", game_, 1, max_place,
                  "Which of the file's matches (default: " + std::string(default_choice) + ")");
}

void RecordFlags::describe_round(Flags& flags, std::string_view default_choice) {
    flags.integer("--round", "N", round_, 1, max_place,
                  "Which of its rounds (default: " + std::string(default_choice) + ")");
}

void RecordFlags::describe_move(Flags& flags) {
    flags.integer("--move", "N", move_, 0, max_place, "Stop after this many of the round's moves");
}

void RecordFlags::protect_from(const std::optional<std::string>& output, bool is_whole_sgf) const {
    std::error_code ignored;
    if (!output || !path_ || !std::filesystem::equivalent(*output, *path_, ignored)) return;
    if (!is_whole_sgf || !notes_.has_kept_all_text())
        throw InputError("that would lose part of " + *output + "; write to another file");
}

std::size_t RecordFlags::read(const std::function<void(Record&, bool)>& visit) {
    std::size_t count = 0;
    notes_ = read_record_file(reads_standard_input() ? "/dev/stdin" : path_.value(), defaults_, [&](Record& record) {
        ++count;
        visit(record, !game_ || game_ == count);
    });
    require_within("game", game_, "file", count);
    return count;
}

Excerpt RecordFlags::excerpt() {
    Excerpt excerpt;
    excerpt.games = read([&](Record& record, bool is_chosen) {
        if (is_chosen) excerpt.record = std::move(record);
    });
    excerpt.game = game_.value_or(excerpt.games);
    excerpt.round = round_in(excerpt.record);
    const std::size_t moves = excerpt.record.match.rounds()[excerpt.round].turns().size();
    require_within("move", move_, "round", moves);
    excerpt.moves = move_.value_or(moves);
    return excerpt;
}

std::size_t RecordFlags::round_in(const Record& record) const {
    require_within("round", round_, "match", record.trees.size());
    return round_.value_or(record.trees.size()) - 1;
}

}  // namespace cathedral::cli
