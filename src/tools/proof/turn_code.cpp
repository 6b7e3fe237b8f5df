#include "tools/proof/turn_code.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "solver/turns.hpp"

namespace cathedral::proof {

TurnCode code_of(const Position& position, const Turn& turn) {
    auto code = static_cast<TurnCode>(turn.move.id() + 1);
    if (turn.spared == 0) return code;
    TurnCode flag = 1U << move_code_bits;
    for (const Piece& piece : capturable_pieces(position, turn.move)) {
        if ((piece.move.squares() & turn.spared) != 0) code |= flag;
        flag <<= 1;
    }
    return code;
}

Turn turn_of(const Position& position, TurnCode code) {
    const auto illegal = [code] { return InputError("the turn numbered " + std::to_string(code) + " is not legal"); };
    const int id = static_cast<int>(code & ((1U << move_code_bits) - 1)) - 1;
    if (id < 0 || id >= Move::id_limit || !position.is_legal(Move::from_id(id))) throw illegal();
    Turn turn{Move::from_id(id)};
    TurnCode flags = code >> move_code_bits;
    if (flags != 0 && position.rules().captures == Captures::declared) {
        for (const Piece& piece : capturable_pieces(position, turn.move)) {
            if ((flags & 1) != 0) turn.spared |= piece.move.squares();
            flags >>= 1;
        }
    }
    if (flags != 0) throw illegal();
    return turn;
}

Position after(Position position, TurnCode code) {
    if (code != no_turn) position.play(turn_of(position, code));
    return position;
}

std::vector<TurnCode> replies_in(const Position& position, Colour winner) {
    if (position.mover() == winner) return {no_turn};
    std::vector<TurnCode> codes;
    position.legal_moves().for_each([&](Move move) {
        for (const Turn& turn : solver::turns_with(position, move)) codes.push_back(code_of(position, turn));
    });
    std::sort(codes.begin(), codes.end());
    return codes;
}

}  // namespace cathedral::proof
