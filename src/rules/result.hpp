// Who won a match, and how it ended. Records, the server, the arena and the page all use this one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/pieces.hpp"

namespace cathedral {

// Only `score` follows from the moves. Nobody wins a cancelled match, or one that is `agreed` to be a draw.
enum class Ending : std::uint8_t { score, resigned, time, forfeit, cancelled, agreed };

// Stored data and the protocols use these names.
inline constexpr auto ending_names =
    std::to_array<std::string_view>({"score", "resigned", "time", "forfeit", "cancelled", "agreed"});

constexpr std::string_view name_of(Ending ending) { return ending_names.at(static_cast<std::size_t>(ending)); }

constexpr std::optional<Ending> ending_named(std::string_view name) {
    for (std::size_t index = 0; index < ending_names.size(); ++index)
        if (ending_names[index] == name) return static_cast<Ending>(index);
    return std::nullopt;
}

// Whether a match that ends in this way has a loser, whatever stands on the board.
constexpr bool is_a_loss(Ending ending) {
    return ending == Ending::resigned || ending == Ending::time || ending == Ending::forfeit;
}

struct Result {
    Ending ending = Ending::score;
    std::optional<Colour> winner;  // empty for a draw too
    int margin = 0;                // by how many points, for Ending::score

    static constexpr Result by_score(int darks_margin) {
        if (darks_margin == 0) return {};
        return {Ending::score, darks_margin > 0 ? dark : light, darks_margin > 0 ? darks_margin : -darks_margin};
    }

    static constexpr Result lost_by(Colour loser, Ending ending) { return {ending, opponent(loser)}; }

    constexpr std::optional<Colour> loser() const { return winner ? std::optional(opponent(*winner)) : std::nullopt; }

    // By equal totals or by agreement. A cancelled match has no winner either, but is no draw.
    constexpr bool is_draw() const { return !winner && ending != Ending::cancelled; }

    // Before the last round was played out.
    constexpr bool is_early() const { return ending != Ending::score; }

    friend constexpr bool operator==(const Result&, const Result&) = default;
};

}  // namespace cathedral
