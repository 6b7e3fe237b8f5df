// What a book says of the first mover's edge.
#pragma once

#include "engine/book/book.hpp"

namespace cathedral::book {

// Self-play rounds, from the first mover's side.
struct Measure {
    int rounds = 0;
    double margin = 0;
    std::optional<double> error;  // half the margin's 95% interval; none for too few rounds
    double score = 0;             // a draw counts half
};

// The strength at which each placement has most of its rounds.
inline constexpr int placement_strength = 2;

struct PlacementFinding {
    Move cathedral;       // upright
    double searched = 0;  // the first mover's margin by the book's best line
    Measure played;
};

struct StrengthFinding {
    std::uint64_t playouts = 0;
    Measure any_placement;
    Measure best_placements;  // those that the search finds best for the second mover
    Measure balanced;
};

struct Findings {
    std::vector<PlacementFinding> placements;  // the fairest first, by search and then by self-play
    std::vector<StrengthFinding> strengths;    // the weakest first
};

// With Light as the first mover, each placement is mirrored and has the same figures.
Findings findings_in(const Book& book, Colour first_mover);

}  // namespace cathedral::book
