// Who plays in a tournament, who has met whom, and how that ended. Pairing and standings need nothing else.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral::server::tournaments {

enum class System { round_robin, swiss };

// With `none`, both lose.
enum class Outcome { dark, light, draw, none, bye };

// Whoever was `removed` by the organiser can't come back unasked.
enum class Attendance { present, withdrawn, removed };

// The database and the protocol both use these names.
inline constexpr auto system_names = std::to_array<std::string_view>({"round-robin", "swiss"});
inline constexpr auto outcome_names = std::to_array<std::string_view>({"dark", "light", "draw", "none", "bye"});
inline constexpr auto attendance_names = std::to_array<std::string_view>({"present", "withdrawn", "removed"});

constexpr std::string_view name_of(System system) { return system_names.at(static_cast<std::size_t>(system)); }

constexpr std::string_view name_of(Outcome outcome) { return outcome_names.at(static_cast<std::size_t>(outcome)); }

// Throws std::out_of_range for a name that is not among them.
template <class Enum, std::size_t Count>
Enum named(const std::array<std::string_view, Count>& names, std::string_view name) {
    std::size_t index = 0;
    while (names.at(index) != name) ++index;
    return static_cast<Enum>(index);
}

// Entrants are numbered from 0, in the order of joining.
using Number = std::size_t;

struct Entrant {
    int rating = 0;  // on joining
    Attendance attendance = Attendance::present;
    int joined_in_round = 0;  // the last time; 0 is before the start

    friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Pairing {
    Number dark = 0;
    std::optional<Number> light;  // empty for a bye
    std::string game;
    std::optional<Outcome> played;  // how the game ended
    bool forfeit = false;
    std::optional<Outcome> correction;

    std::optional<Outcome> outcome() const { return !light ? Outcome::bye : correction ? correction : played; }
};

// By board, with any byes last.
using Pairings = std::vector<Pairing>;

struct Crosstable {
    System system = System::swiss;
    std::vector<Entrant> entrants;
    std::vector<Pairings> rounds;
};

}  // namespace cathedral::server::tournaments
