#include "display/mistake_words.hpp"

#include <climits>

#include "rules/square_names.hpp"
#include "text/reasons.hpp"

namespace cathedral {

namespace {

// The square nearest to the middle, by which the app names a building or some ground too.
std::string middle_of(Bitboard squares) {
    Square middle = 0;
    int least = INT_MAX;
    for_each_square(squares, [&](Square square) {
        int spread = 0;
        for_each_square(squares, [&](Square other) {
            const int across = point_of(square).column - point_of(other).column;
            const int up = point_of(square).row - point_of(other).row;
            spread += across * across + up * up;
        });
        if (spread < least) middle = square;
        least = std::min(least, spread);
    });
    return square_name(middle);
}

std::string how_many(int number, const std::string& noun) {
    return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

std::string building_at(Move move) {
    return "the " + std::string(name_of(move.kind())) + " at " + middle_of(move.squares());
}

// "captures Dark's inn and claims 9 squares"
std::string effect_of(const MoveReason& reason) {
    std::string captures;
    for (const Piece& piece : reason.captured)
        captures += (captures.empty() ? "captures " : "") + describe(piece) + " and ";
    return captures + "claims " + how_many(reason.count, "square");
}

}  // namespace

std::string mistake_in_words(const Comparison& comparison) {
    const MoveReason& reason = comparison.reason;
    if (!reason.building) return "No one thing decides it, but the better line is expected to end better.";
    const Position& start = comparison.played.position_before(0);
    const std::string mover = title_of(start.mover());
    const std::string rival = title_of(opponent(start.mover()));
    const std::string building = building_at(reason.building->move);
    const std::string squares = how_many(reason.count, "square");
    const std::string stranded = reason.kind ? mover + "'s " + std::string(name_of(*reason.kind)) : "";
    const std::string lets =
        reason.step == 1 ? "This lets " + rival + " build " : "After this " + rival + " later builds ";
    switch (reason.motif) {
        case Motif::capture_allowed:
        case Motif::claim_allowed:
            return lets + building + ", which " + effect_of(reason) + ".";
        case Motif::capture_missed:
        case Motif::claim_missed:
            return (reason.step == 0 ? "This misses " : "The better move leads to ") + building + ", which " +
                   effect_of(reason) + ".";
        case Motif::leak:
            return "This leaves open " + squares + " that the better move claims, and " + rival + " gets in with " +
                   building + ".";
        case Motif::corner_leak:
            return "Buildings that meet only at a corner enclose nothing: the ground leaks between " +
                   square_name(lowest(reason.corner)) + " and " +
                   square_name(lowest(reason.corner & (reason.corner - 1))) + ", and " + rival + " gets in with " +
                   building + ".";
        case Motif::ground_lost:
            return "This gives up ground: " + rival + " moves in with " + building + ", and ends with " + squares +
                   " there that the better line wins for " + mover + ".";
        case Motif::no_place:
            return (reason.step == 0 ? "This takes the last place for " + stranded
                                     : "No place is left for " + stranded + " once " + building + " follows") +
                   ", though the better line builds it.";
        case Motif::room_left:
            return "This leaves " + rival + " room for " + building + ", which the better line shuts out.";
        case Motif::own_territory:
            return "This builds in " + mover + "'s own territory, which can wait, while " + rival +
                   " takes open ground with " + building + ".";
        case Motif::too_small:
            return "Large buildings should go first: this spends a turn on the " +
                   std::string(name_of(reason.building->move.kind())) + ", and in the line that follows " + stranded +
                   " never finds a place.";
        default:
            return "This packs the territory poorly: it leaves " + mover + " with " +
                   how_many(reason.count, start.rules().scoring == Scoring::squares ? "square" : "building") +
                   " unbuilt, where the better line leaves " + std::to_string(reason.count_if_better) + ".";
    }
}

}  // namespace cathedral
