// A tournament as it stands. rulings.hpp decides how it may change.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "server/game/record.hpp"
#include "server/tournaments/standings.hpp"

namespace cathedral::server::tournaments {

enum class Phase { open, playing, over, cancelled };

inline constexpr auto phase_names = std::to_array<std::string_view>({"open", "playing", "over", "cancelled"});

constexpr std::string_view name_of(Phase phase) { return phase_names.at(static_cast<std::size_t>(phase)); }

// What the organiser chose, which never changes.
struct Plan {
    std::string id;
    std::string name;
    PlayerCard organiser;
    System system = System::swiss;
    int swiss_rounds = 0;
    Rules rules;
    TimeControl clock;
    bool rated = false;
    bool listed = false;
    std::chrono::seconds between_rounds{};
    std::chrono::seconds no_show{};
    std::int64_t created_at = 0;  // Unix time

    Terms terms_of_games() const;
};

// What a list tells beside the plan.
struct Progress {
    Phase phase = Phase::open;
    int round = 0;
    int rounds = 0;  // if nobody comes or goes
    int entrants = 0;
};

struct Tournament {
    Plan plan;
    Phase phase = Phase::open;
    bool closing = false;  // the organiser wants no round after this one
    Crosstable table;
    std::vector<PlayerCard> players;  // by entrant

    // One that is only being made has no plan yet.
    bool exists() const { return !plan.id.empty(); }

    bool has_ended() const { return phase == Phase::over || phase == Phase::cancelled; }

    int round() const { return static_cast<int>(table.rounds.size()); }

    // The latest round's; none before the start.
    const Pairings& pairings() const;

    bool is_between_rounds() const;
    int rounds_to_come() const;
    Progress progress() const;

    std::optional<Number> entrant_of(PlayerKey player) const;

    // By entrant: whether they are present or have been paired. The others have no place, and no standing.
    std::vector<bool> places() const;

    // Before the start, in the order of joining.
    std::vector<Standing> standings() const;

    // The board is counted from 0. A no-show is withdrawn, unless they have joined again since that round began.
    // A game is cancelled only when both are no-shows.
    void note_result(int round, std::size_t board, Ending ending, std::optional<Colour> winner);
};

}  // namespace cathedral::server::tournaments
