// A match's clocks as SGF holds them: TM and OT for each round, and BL or WL with each move.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "records/record.hpp"

namespace cathedral {

struct RecordClocks {
    struct Control {
        std::chrono::milliseconds each_round{};  // for each player
        std::chrono::milliseconds increment{};   // for each move

        friend bool operator==(const Control&, const Control&) = default;
    };

    std::optional<Control> control;

    // By round and by move of the main line: what the mover's clock showed after it, where that is known.
    std::vector<std::vector<std::optional<std::chrono::milliseconds>>> time_left;

    friend bool operator==(const RecordClocks&, const RecordClocks&) = default;
};

// Times for moves that the record lacks are left out.
void note_clocks(Record& record, const RecordClocks& clocks);

// There is an entry for every move. A value that is no time, or another kind of overtime, counts as unknown here and
// stays in the record.
RecordClocks clocks_in(const Record& record);

}  // namespace cathedral
