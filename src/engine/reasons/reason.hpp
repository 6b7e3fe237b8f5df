// Why a move is bad or good, as a code with facts that a front end words. Every fact can be checked by replaying.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "rules/round.hpp"

namespace cathedral {

// `building`, `captured`, `ground`, `kind`, `count` and `corner` below are the fields of a MoveReason.
enum class Motif : std::uint8_t {
    // A mistake. The `building` is turn `step` of the played line:
    capture_allowed,  // the opponent's, which takes the `captured` pieces and claims the `ground`
    claim_allowed,    // the opponent's, which claims the `ground`
    leak,             // the opponent's, in the `ground` that the better move claims
    corner_leak,      // the opponent's, in `ground` that leaks at the `corner`, beside the played building
    ground_lost,      // the opponent's first hold on `ground` that ends as theirs, and in the better line the mover's
    no_place,         // after it the mover's `kind` never fits again, though the better line builds it
    room_left,        // the opponent's, for which the better line leaves no place
    own_territory,    // the opponent's, on open ground, after the mover built where only they could
    too_small,        // the played one. The mover's larger `kind` fits now, and is never built
    poor_packing,     // the played one, in own territory. The mover scores `count`, and `count_if_better` in the other
    // The `building` is the mover's, and turn `step` of the better line:
    capture_missed,
    claim_missed,
    unclear,  // no one fact tells the lines apart

    // A good move. The `building` is the move itself:
    captures,
    claims,
    shuts_out,    // it takes the last place for the opponent's `kind`
    last_places,  // it has only `count` places left
    largest,      // no larger building of the mover's fits
    contests,     // it covers `count` squares on which the opponent could build
    packs,        // nothing is left to contest, and after it the mover can end with `count` points
    // The `building` is what the opponent could have built, were it their turn, and to what effect:
    stops_capture,
    stops_claim,
    // The `building` is what the mover could build next, were it their turn again, and to what effect:
    threatens_capture,
    threatens_claim,
    quiet,  // none of these

    // A nudge, which has no `building`:
    piece_in_danger,   // the opponent threatens the `captured` pieces
    ground_in_danger,  // the opponent threatens to claim the `ground`
    find_capture,      // the mover's `kind` can capture
    find_claim,        // the mover's `kind` can claim
    find_place,        // the move builds that `kind`
    find_site,         // the cathedral goes within the `ground`
};

// A stable name for programs, such as `capture-allowed`.
std::string_view code_of(Motif motif);

// Whether a mistake's `step` counts along the better line.
constexpr bool is_in_better_line(Motif motif) { return motif == Motif::capture_missed || motif == Motif::claim_missed; }

struct MoveReason {
    Motif motif = Motif::unclear;
    std::optional<Piece> building;
    std::size_t step = 0;  // from 0, which is the played or the better move
    std::vector<Piece> captured;
    Bitboard ground = 0;
    std::optional<Kind> kind;
    int count = 0;  // the squares of the `ground`, unless the motif says otherwise
    int count_if_better = 0;
    Bitboard corner = 0;  // two squares that touch only there
};

// A mistake beside the better move. Both lines start before the move and run to the round's end.
struct Comparison {
    MoveReason reason;
    Round played;
    Round better;
    // The squares that change hands: built on or claimed by one player at the end of one line, and by the other in the
    // other. `lost` are the mover's in the better line, and `won` in the played one.
    Bitboard lost = 0;
    Bitboard won = 0;
};

// Each candidate needs its line, which must be legal and start with its turn, and its margin for the mover.
Comparison compare(const Position& position, const Candidate& played, const Candidate& better);

// What a move achieves: one reason or two, the weightier first.
std::vector<MoveReason> merits_of(const Position& position, const Candidate& candidate);

// Points towards the move without giving it away. `merit` is the first of its merits.
MoveReason nudge_towards(const Position& position, Move move, const MoveReason& merit);

}  // namespace cathedral
