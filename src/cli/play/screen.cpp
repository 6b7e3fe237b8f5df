#include "cli/play/screen.hpp"

#include <iostream>

#include "cli/terminal/board_view.hpp"
#include "cli/terminal/palette.hpp"
#include "cli/terminal/supply_view.hpp"
#include "cli/terminal/terminal.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"
#include "rules/outcome.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

std::string heading_for(const Match& match, const std::optional<Opponent>& computer, Colour colour) {
    const Position& position = match.position();
    std::string heading = title_of(colour);
    if (computer) heading += computer->colour == colour ? " (" + computer->name + ")" : " (you)";
    heading += ": " + std::to_string(position.score(colour)) + " left";
    const int earlier = match.total(colour) - (position.is_over() ? position.score(colour) : 0);
    if (earlier < 0) return heading + " - " + std::to_string(-earlier);
    return match.rounds().size() > 1 ? heading + " + " + std::to_string(earlier) : heading;
}

std::vector<Move> places_for(const Position& position, Kind kind) {
    std::vector<Move> moves;
    position.legal_moves().for_each([&](Move move) {
        if (move.kind() == kind) moves.push_back(move);
    });
    return moves;
}

std::string counted_places(Kind kind, std::size_t places) {
    const std::string piece = "The " + std::string(name_of(kind));
    if (places == 0) return piece + " can't be placed now.";
    return piece + " fits in " + std::to_string(places) + (places == 1 ? " place." : " places.");
}

}  // namespace

void show_match(const Match& match, const std::optional<Opponent>& computer, const std::optional<Turn>& proposal) {
    const Position& position = match.position();
    const std::vector<Turn>& turns = match.round().turns();
    Marks marks{.last_move = turns.empty() ? 0 : turns.back().move.squares()};
    if (proposal) {
        marks.ghost = proposal->move.squares();
        marks.pending = outcome_of(position, *proposal).gained;
    }
    const Style style = output_style();
    const Canvas board = draw_board(position, marks, style);
    const Canvas darks = draw_supply(position, dark, heading_for(match, computer, dark), style);
    const Canvas lights = draw_supply(position, light, heading_for(match, computer, light), style);

    // A narrow terminal gets the supplies first, so that the board stays in sight.
    const int beside = board.width() + 2;
    const bool is_wide = beside + darks.width() <= style.columns;
    const int supplies_height = darks.height() + lights.height();
    Canvas screen(is_wide ? beside + darks.width() : board.width(), board.height() + (is_wide ? 0 : supplies_height),
                  palette::backdrop);
    screen.paste(0, is_wide ? 0 : supplies_height, board);
    screen.paste(is_wide ? beside : 3, 0, darks);
    screen.paste(is_wide ? beside : 3, darks.height(), lights);
    std::cout << '\n' << screen.to_text(style);
}

void show_piece(const Position& position, Kind kind) {
    const Style style = output_style();
    std::cout << '\n' << draw_turns(kind, position.mover(), style).to_text(style);
    const std::vector<Move> places = places_for(position, kind);
    std::string text = counted_places(kind, places.size());
    if (!places.empty())
        text += " Type a turn and the square for @@, as in `" +
                short_form(places[places.size() / 2], position.mover()) + "`.";
    say(text);
}

void show_places(const Position& position, std::optional<Kind> kind) {
    if (!kind) {
        for (int index = 0; index < kind_count; ++index)
            if (const auto each = static_cast<Kind>(index); (position.playable_kinds() & kind_bit(each)) != 0)
                say(counted_places(each, places_for(position, each).size()));
        return;
    }
    const std::vector<Move> places = places_for(position, *kind);
    std::string text = counted_places(*kind, places.size());
    for (const Move move : places) text += " " + to_string(move);
    say(text);
}

void show_help() {
    std::cout << R"(To move, name the squares, or a piece with its turn and the square for its @@:
  a9,b9,b10     or  a9 b9 b10  or  inn 2 b10    (`tow` will do for `tower`)
  inn           show that piece's numbered turns
  where [PIECE] list the places where it fits
  try MOVE      see what a move would do, without playing it
  hint          ask the computer for a move
  ok            play the move that `try` or `hint` showed
  undo          take back your last move
  finish        build out the rest, once nothing is left to contest
  resign        give up the match
  rematch       start again, once the match is over
  save FILE     save the game there, now and after every move
  level N       change the computer's strength, from 0 to 8
  board, moves, position, rules, help, quit
On the board, * is the last move and ! a piece that was left standing. Without
colour, D, L and C are Dark's, Light's and the cathedral, d and l territory.
)";
}

void say_all(const Lines& lines) {
    for (const std::string& line : lines) say(line);
}

}  // namespace cathedral::cli
