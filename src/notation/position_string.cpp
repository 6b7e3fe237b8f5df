#include "notation/position_string.hpp"

#include <array>
#include <map>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"

namespace cathedral {

namespace {

constexpr std::string_view version = "v1";

// In the order of Kind, and then a second inn and a second stable, which may stand beside the first.
constexpr std::array<std::string_view, 2> building_letters{"AWCFYMQBISTJZ", "awcfymqbistjz"};
constexpr std::array<char, 2> territory_letters{'X', 'x'};
constexpr char cathedral_letter = 'K';
constexpr int second_copy_shift = 3;

using Letters = std::map<char, Bitboard>;

Letters letters_of(const Position& position) {
    Letters letters;
    for (const Colour colour : both_colours) letters[territory_letters[colour]] = position.territory(colour);
    letters[cathedral_letter] = position.cathedral();
    for (const Piece& piece : position.pieces()) {
        if (!piece.owner) continue;
        const std::string_view alphabet = building_letters[*piece.owner];
        int index = index_of(piece.move.kind());
        if (piece.move.kind() != Kind::tavern && letters.contains(alphabet[index])) index += second_copy_shift;
        letters[alphabet[index]] |= piece.move.squares();
    }
    return letters;
}

std::string write_board(const Letters& letters) {
    std::array<char, square_limit> marks{};
    for (const auto& entry : letters) for_each_square(entry.second, [&](Square at) { marks[at] = entry.first; });
    std::string text;
    for (int row = board_size - 1; row >= 0; --row) {
        int open = 0;
        for (int column = 0; column <= board_size; ++column) {
            const char mark = column == board_size ? '-' : marks[square_at({column, row})];
            if (mark == 0) {
                ++open;
                continue;
            }
            if (open > 0) text += std::to_string(open);
            text += mark;
            open = 0;
        }
    }
    text.pop_back();
    return text;
}

void read_row(std::string_view text, int row, Letters& letters) {
    int column = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) == "10") {
            column += board_size;
            ++at;
        } else if (text[at] >= '1' && text[at] <= '9') {
            column += text[at] - '0';
        } else {
            if (column < board_size) letters[text[at]] |= bit(square_at({column, row}));
            ++column;
        }
    }
    if (column != board_size)
        throw InputError("row-length", "row {row} has {count} squares, not 10", {{"row", row + 1}, {"count", column}});
}

void add_piece(Setup& setup, Bitboard squares, Kind kind, std::optional<Colour> owner) {
    const auto move = Move::covering(squares);
    if (!move || move->kind() != kind)
        throw InputError("wrong-shape", "the {kind} at {square} has the wrong shape",
                         {{"kind", name_of(kind)}, {"square", square_name(lowest(squares))}});
    setup.pieces.push_back({*move, owner});
}

void add_letter(Setup& setup, char letter, Bitboard squares) {
    if (letter == cathedral_letter) return add_piece(setup, squares, Kind::cathedral, std::nullopt);
    for (const Colour colour : both_colours) {
        if (letter == territory_letters[colour]) {
            setup.territory[colour] = squares;
            return;
        }
        const std::size_t index = building_letters[colour].find(letter);
        if (index == std::string_view::npos) continue;
        const Kind kind = building_kinds[index < building_kinds.size() ? index : index - second_copy_shift];
        if (kind != Kind::tavern) return add_piece(setup, squares, kind, colour);
        return for_each_square(squares, [&](Square square) { add_piece(setup, bit(square), kind, colour); });
    }
    throw InputError("unknown-letter", "unknown letter {'text'} on {square}",
                     {{"text", std::string_view(&letter, 1)}, {"square", square_name(lowest(squares))}});
}

void read_board(std::string_view text, Setup& setup) {
    const std::vector<std::string_view> rows = split(text, '-');
    if (rows.size() != board_size)
        throw InputError("row-count", "the board has {count} rows, not 10", {{"count", rows.size()}});
    Letters letters;
    for (int index = 0; index < board_size; ++index) read_row(rows[index], board_size - 1 - index, letters);
    for (const auto& [letter, squares] : letters) add_letter(setup, letter, squares);
}

void read_note(std::string_view note, Setup& setup) {
    const std::vector<std::string_view> words = split(note, '-');
    if (words.size() == 2 && words[0] == "spared")
        setup.spared |= bit(parse_square(words[1]));
    else if (words.size() == 2 && words[0] == "built")
        setup.has_built[parse_colour(words[1])] = true;
    else if (words.size() == 2 && words[0] == "out")
        setup.is_out[parse_colour(words[1])] = true;
    else if (note == "head-start")
        setup.in_head_start = true;
    else
        throw InputError("unknown-note",
                         "unknown note {'text'}; the notes are built-COLOUR, head-start, out-COLOUR and spared-SQUARE",
                         {{"text", note}});
}

Setup read_setup(std::string_view text) {
    if (text.size() > max_position_string_length)
        throw InputError("position-too-long", "it is longer than {max} characters",
                         {{"max", max_position_string_length}});
    const std::vector<std::string_view> fields = split(text, '.');
    if (fields[0] != version) {
        if (fields[0].starts_with('v') && parse_int(fields[0].substr(1)).value_or(0) > 1)
            throw InputError("position-too-new", "its version, {'text'}, is newer than this program reads",
                             {{"text", fields[0]}});
        throw InputError("position-unversioned", "it must start with 'v1.'");
    }
    if (fields.size() < 3)
        throw InputError("position-incomplete", "it needs a board and the player to move, as in v1.BOARD.dark");
    Setup setup;
    read_board(fields[1], setup);
    if (fields[2] != "over") setup.to_move = parse_colour(fields[2]);
    for (std::size_t index = 3; index < fields.size(); ++index) read_note(fields[index], setup);
    return setup;
}

}  // namespace

std::string to_position_string(const Position& position) {
    std::string text = std::string(version) + "." + write_board(letters_of(position)) + ".";
    text += position.is_over() ? "over" : name_of(position.mover());
    for (const Colour colour : both_colours) {
        const std::string name(name_of(colour));
        if (position.has_built(colour) && position.buildings(colour) == 0) text += ".built-" + name;
        if (position.is_out(colour)) text += ".out-" + name;
    }
    if (position.in_head_start()) text += ".head-start";
    for_each_square(position.spared() & position.anchors(), [&](Square at) { text += ".spared-" + square_name(at); });
    return text;
}

Position parse_position(const Rules& rules, std::string_view text) {
    try {
        return {rules, read_setup(text)};
    } catch (const InputError& error) {
        throw InputError("bad-position", "bad position: {cause}", {{"cause", error.problem()}});
    }
}

}  // namespace cathedral
