// What `cathedral replay` prints around its moves.
#pragma once

#include <optional>
#include <string_view>

#include "records/source.hpp"

namespace cathedral::records {

struct RoundOpening {
    std::optional<Colour> first_mover;  // empty for a set-up position
};

// `Round 1 of 2: Dark builds first.`
std::optional<RoundOpening> opening_in(std::string_view line);

// `Dark resigns. Light wins the match.`
std::optional<Result> early_result_in(std::string_view line);

// Moves on to the last line of a board, or of a sentence that only says what the moves have done. False if there is
// none.
bool skip_narration(LineCursor& lines);

// The turn with the pieces spared that the lines below say were left standing.
Turn with_spared_pieces(const Position& position, const Turn& turn, LineCursor lines);

}  // namespace cathedral::records
