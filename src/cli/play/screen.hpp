// What the terminal shows of a game.
#pragma once

#include <optional>

#include "cli/play/game.hpp"

namespace cathedral::cli {

// The board and both supplies, with a proposed turn as a ghost.
void show_match(const Match& match, const std::optional<Opponent>& computer = std::nullopt,
                const std::optional<Turn>& proposal = std::nullopt);

// A piece's numbered turns, and how to place it.
void show_piece(const Position& position, Kind kind);

// Every place where the mover may put that piece, or how many places each piece has.
void show_places(const Position& position, std::optional<Kind> kind);

void show_help();

void say_all(const Lines& lines);

}  // namespace cathedral::cli
