// Who won a match, and how it ended. Records, the server, the arena and the page all use this one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/pieces.hpp"

namespace cathedral {

// Only `score` follows from the moves. Nobody wins a cancelled match.
enum class Ending : std::uint8_t { score, resigned, time, forfeit, cancelled };

// Stored data and the protocols use these names.
inline constexpr auto ending_names =
    std::to_array<std::string_view>({"score", "resigned", "time", "forfeit", "cancelled"});

constexpr std::string_view name_of(Ending ending) { return ending_names.at(static_cast<std::size_t>(ending)); }

constexpr std::optional<Ending> ending_named(std::string_view name) {
    for (std::size_t index = 0; index < ending_names.size(); ++index)
        if (ending_names[index] == name) return static_cast<Ending>(index);
    return std::nullopt;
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

    // Before the last round was played out.
    constexpr bool is_early() const { return ending != Ending::score; }

    friend constexpr bool operator==(const Result&, const Result&) = default;
};

}  // namespace cathedral
