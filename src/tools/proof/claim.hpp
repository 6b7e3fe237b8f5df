// What a proof says: that from one position, one player can force a margin.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "rules/round.hpp"

namespace cathedral::proof {

struct Goal {
    Colour winner = dark;
    int margin = 1;

    // For a round that is over.
    bool is_met_by(const Position& end) const { return end.margin(winner) >= margin; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

struct Claim {
    Round round;  // the moves are kept only to name the position
    Goal goal;

    const Position& position() const { return round.position(); }

    // However the position was reached.
    bool is_same_as(const Claim& other) const { return position() == other.position() && goal == other.goal; }
};

// Joined by spaces.
std::string moves_of(const Round& round);

// `Dark can force a margin of 1 or more after …, under the rules standard`, or the same with `can't`.
std::string sentence_of(const Claim& claim, bool holds = true);

// Throws InputError, which names the folder's claim, if it is another.
void check_same_claim(const std::filesystem::path& folder, const Claim& held, const Claim& wanted);

nlohmann::ordered_json claim_json(const Claim& claim);

// Throws InputError, or one of the JSON library's errors.
Claim read_claim(const nlohmann::ordered_json& fields);

}  // namespace cathedral::proof
