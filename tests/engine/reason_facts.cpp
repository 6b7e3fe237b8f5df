#include "engine/reason_facts.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace cathedral::test {

namespace {

using reference::Cells;
using reference::cells_of;
using reference::Game;
using reference::Placement;
using reference::Standing;

template <class Test>
Cells cells_where(Test test) {
    Cells cells;
    for (int cell = 0; cell < 100; ++cell)
        if (test(cell)) cells.push_back(cell);
    return cells;
}

bool among(const Cells& cells, int cell) { return std::find(cells.begin(), cells.end(), cell) != cells.end(); }

Cells shared_by(const Cells& some, const Cells& others) {
    return cells_where([&](int cell) { return among(some, cell) && among(others, cell); });
}

Cells built_by(const Game& game, Colour colour) {
    Cells cells;
    for (const Standing& piece : game.pieces)
        if (piece.owner == colour)
            cells.insert(cells.end(), piece.placement.cells.begin(), piece.placement.cells.end());
    return cells;
}

Cells territory_of(const Game& game, Colour colour) {
    return cells_where([&](int cell) { return game.territory[cell] == colour; });
}

Cells held_by(const Game& game, Colour colour) {
    const Cells built = built_by(game, colour);
    return cells_where([&](int cell) { return game.territory[cell] == colour || among(built, cell); });
}

Cells claimed_between(const Game& before, const Game& after, Colour colour) {
    return cells_where([&](int cell) { return after.territory[cell] == colour && before.territory[cell] != colour; });
}

// Where the building would fit, even for a player who is out.
int places_for(Game game, Colour colour, Kind kind) {
    game.is_out = {};
    const std::vector<const Placement*> moves = game.building_moves(colour);
    return static_cast<int>(
        std::count_if(moves.begin(), moves.end(), [&](auto* move) { return move->kind == name_of(kind); }));
}

// The claim's squares, their number, and exactly the pieces that leave the board.
void expect_claim(const Game& before, const Game& after, Colour colour, const MoveReason& reason, bool captures) {
    EXPECT_EQ(claimed_between(before, after, colour), cells_of(reason.ground));
    EXPECT_EQ(reason.count, std::ssize(cells_of(reason.ground)));
    EXPECT_EQ(!reason.captured.empty(), captures);
    EXPECT_EQ(after.pieces.size() + reason.captured.size(), before.pieces.size() + 1);
    for (const Piece& piece : reason.captured) {
        const auto is_it = [&](const Standing& other) {
            return other.owner == piece.owner && other.placement.cells == cells_of(piece.move.squares());
        };
        EXPECT_TRUE(std::any_of(before.pieces.begin(), before.pieces.end(), is_it));
        EXPECT_TRUE(std::none_of(after.pieces.begin(), after.pieces.end(), is_it));
    }
}

// Every moment of a line, from before its first turn to its end.
struct Replay {
    Replay(const Game& start, const Round& line) : turns(line.turns()), games{start} {
        for (const Turn& turn : turns) games.push_back(after_turn(games.back(), turn));
        EXPECT_FALSE(games.back().to_move);
    }

    Cells cells_at(std::size_t step) const { return cells_of(turns.at(step).move.squares()); }

    bool builds(Colour colour, Kind kind) const {
        for (std::size_t step = 0; step < turns.size(); ++step)
            if (games[step].to_move == colour && turns[step].move.kind() == kind) return true;
        return false;
    }

    std::vector<Turn> turns;
    std::vector<Game> games;
};

// Two squares that touch by a corner between the mover's buildings, with the ground on one side only.
void expect_corner(const Game& game, Colour mover, const Cells& played, const MoveReason& reason) {
    const Cells corner = cells_of(reason.corner);
    ASSERT_EQ(corner.size(), 2U);
    EXPECT_EQ(corner[1] / 10 - corner[0] / 10, 1);
    EXPECT_EQ(std::abs(corner[1] % 10 - corner[0] % 10), 1);
    const Cells flanks{corner[0] + 10, corner[1] - 10};
    const Cells own = built_by(game, mover);
    EXPECT_EQ(shared_by(flanks, own).size(), 2U);
    EXPECT_FALSE(shared_by(flanks, played).empty());
    EXPECT_TRUE(shared_by(corner, own).empty());
    EXPECT_LE(shared_by(corner, cells_of(reason.ground)).size(), 1U);
    EXPECT_TRUE(shared_by(cells_of(reason.ground), territory_of(game, mover)).empty());
}

void expect_stranded(const Replay& line, const Replay& other, Colour colour, Kind kind) {
    EXPECT_GT(places_for(line.games.front(), colour, kind), 0);
    EXPECT_EQ(places_for(line.games.back(), colour, kind), 0);
    EXPECT_FALSE(line.builds(colour, kind));
    EXPECT_TRUE(other.builds(colour, kind));
}

// As if it were that player's turn. Nothing if the building can't stand there.
std::optional<Game> out_of_turn(Game game, Colour colour, Move move) {
    game.to_move = colour;
    const std::vector<const Placement*> moves = game.legal_moves();
    if (std::none_of(moves.begin(), moves.end(), [&](auto* legal) { return legal->cells == cells_of(move.squares()); }))
        return std::nullopt;
    return after_turn(game, {move});
}

bool can_claim(const Game& game, Colour colour, const Cells& ground) {
    const std::vector<const Placement*> moves = game.building_moves(colour);
    return std::any_of(moves.begin(), moves.end(), [&](const Placement* move) {
        Game tried = game;
        tried.pieces.push_back({*move, colour});
        Cells won;
        for (const reference::JudgedArea& area : tried.judge(colour)) {
            if (!area.hindrances.empty()) continue;
            won.insert(won.end(), area.cells.begin(), area.cells.end());
            if (area.victim)
                won.insert(won.end(), area.victim->placement.cells.begin(), area.victim->placement.cells.end());
        }
        return shared_by(won, ground) == ground;
    });
}

}  // namespace

Game after_turn(Game game, const Turn& turn) {
    game.play(cells_of(turn.move.squares()), cells_of(turn.spared));
    return game;
}

void expect_true(const Game& game, const Comparison& comparison) {
    const MoveReason& reason = comparison.reason;
    SCOPED_TRACE(code_of(reason.motif));
    const Colour mover = game.to_move.value();
    const Colour rival = opponent(mover);
    const Replay played(game, comparison.played);
    const Replay better(game, comparison.better);
    const Cells lost = shared_by(held_by(better.games.back(), mover), held_by(played.games.back(), rival));
    EXPECT_EQ(cells_of(comparison.lost), lost);
    EXPECT_EQ(cells_of(comparison.won),
              shared_by(held_by(played.games.back(), mover), held_by(better.games.back(), rival)));
    if (reason.motif == Motif::unclear) return;

    const bool missed = is_in_better_line(reason.motif);
    const Replay& line = missed ? better : played;
    const Game& before = line.games.at(reason.step);
    const Game& after = line.games.at(reason.step + 1);
    const Cells building = cells_of(reason.building.value().move.squares());
    const Cells ground = cells_of(reason.ground);
    EXPECT_EQ(building, line.cells_at(reason.step));
    const bool is_own = missed || reason.motif == Motif::too_small || reason.motif == Motif::poor_packing;
    EXPECT_TRUE(reason.motif == Motif::no_place || before.to_move == (is_own ? mover : rival));
    switch (reason.motif) {
        case Motif::capture_allowed:
        case Motif::claim_allowed:
        case Motif::capture_missed:
        case Motif::claim_missed: {
            const Colour taker = missed ? mover : rival;
            expect_claim(before, after, taker, reason, code_of(reason.motif).starts_with("capture"));
            EXPECT_NE(shared_by(ground, held_by((missed ? played : better).games.back(), taker)), ground);
            break;
        }
        case Motif::leak:
            EXPECT_EQ(claimed_between(game, better.games[1], mover), ground);
            EXPECT_EQ(reason.count, std::ssize(ground));
            EXPECT_TRUE(shared_by(ground, territory_of(played.games[1], mover)).empty());
            EXPECT_FALSE(shared_by(building, ground).empty());
            break;
        case Motif::corner_leak:
            expect_corner(played.games[1], mover, played.cells_at(0), reason);
            EXPECT_EQ(shared_by(building, ground), building);
            break;
        case Motif::ground_lost:
            EXPECT_EQ(shared_by(ground, lost), ground);
            EXPECT_GT(std::ssize(lost), count(comparison.won));
            EXPECT_EQ(reason.count, std::ssize(ground));
            EXPECT_GT(shared_by(ground, held_by(after, rival)).size(),
                      shared_by(ground, held_by(before, rival)).size());
            break;
        case Motif::no_place:
            expect_stranded(played, better, mover, reason.kind.value());
            EXPECT_GT(places_for(before, mover, *reason.kind), 0);
            for (std::size_t step = reason.step + 1; step < played.games.size(); ++step)
                EXPECT_EQ(places_for(played.games[step], mover, *reason.kind), 0);
            break;
        case Motif::room_left:
            EXPECT_EQ(reason.building->move.kind(), reason.kind);
            expect_stranded(better, played, rival, reason.kind.value());
            break;
        case Motif::own_territory:
            EXPECT_EQ(shared_by(played.cells_at(0), territory_of(game, mover)), played.cells_at(0));
            EXPECT_TRUE(shared_by(building, territory_of(before, rival)).empty());
            break;
        case Motif::too_small:
            expect_stranded(played, better, mover, reason.kind.value());
            EXPECT_GT(size_of(*reason.kind), std::ssize(building));
            EXPECT_GT(better.cells_at(0).size(), building.size());
            break;
        case Motif::poor_packing:
            EXPECT_EQ(shared_by(building, territory_of(game, mover)), building);
            EXPECT_EQ(reason.count, played.games.back().score(mover));
            EXPECT_EQ(reason.count_if_better, better.games.back().score(mover));
            EXPECT_GT(reason.count, reason.count_if_better);
            break;
        default:
            ADD_FAILURE() << "no reason for a mistake";
    }
}

void expect_true(const Game& game, const Candidate& candidate, const MoveReason& reason) {
    SCOPED_TRACE(code_of(reason.motif));
    const Colour mover = game.to_move.value();
    const Colour rival = opponent(mover);
    const Move move = candidate.turn.move;
    const Game after = after_turn(game, candidate.turn);
    const Cells ground = cells_of(reason.ground);
    const bool captures = code_of(reason.motif).find("capture") != std::string_view::npos;
    switch (reason.motif) {
        case Motif::captures:
        case Motif::claims:
            expect_claim(game, after, mover, reason, captures);
            break;
        case Motif::stops_capture:
        case Motif::stops_claim:
            expect_claim(game, out_of_turn(game, rival, reason.building->move).value(), rival, reason, captures);
            if (const auto tried = out_of_turn(after, rival, reason.building->move)) {
                EXPECT_TRUE(shared_by(claimed_between(after, *tried, rival), ground).empty());
            }
            break;
        case Motif::threatens_capture:
        case Motif::threatens_claim:
            expect_claim(after, out_of_turn(after, mover, reason.building->move).value(), mover, reason, captures);
            break;
        case Motif::shuts_out:
            EXPECT_GT(places_for(game, rival, reason.kind.value()), 0);
            EXPECT_EQ(places_for(after, rival, *reason.kind), 0);
            break;
        case Motif::last_places:
            EXPECT_EQ(places_for(game, mover, move.kind()), reason.count);
            break;
        case Motif::largest:
            for (const Placement* other : game.building_moves(mover)) ASSERT_LE(std::ssize(other->cells), move.size());
            break;
        case Motif::contests: {
            std::array<bool, 100> reached{};
            for (const Placement* other : game.building_moves(rival))
                for (const int cell : other->cells) reached[cell] = true;
            EXPECT_EQ(ground,
                      shared_by(cells_of(move.squares()), cells_where([&](int cell) { return reached[cell]; })));
            EXPECT_EQ(reason.count, std::ssize(ground));
            break;
        }
        case Motif::packs: {
            Game end = game;
            for (const LineStep& step : candidate.line) end = after_turn(end, step.turn);
            EXPECT_TRUE(end.to_move || end.score(mover) == reason.count);
            break;
        }
        case Motif::piece_in_danger:
        case Motif::ground_in_danger:
            EXPECT_TRUE(can_claim(game, rival, ground));
            break;
        case Motif::find_capture:
        case Motif::find_claim:
        case Motif::find_place:
            EXPECT_EQ(reason.kind, move.kind());
            EXPECT_TRUE(!captures || after.pieces.size() <= game.pieces.size());
            EXPECT_TRUE(reason.motif == Motif::find_place || !claimed_between(game, after, mover).empty());
            break;
        case Motif::find_site:
            EXPECT_EQ(shared_by(cells_of(move.squares()), ground), cells_of(move.squares()));
            break;
        default:
            EXPECT_EQ(reason.motif, Motif::quiet);
    }
}

}  // namespace cathedral::test
