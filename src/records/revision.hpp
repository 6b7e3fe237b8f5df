// Carries what was done on an analysis board back into the record that the round came from.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "records/record.hpp"

namespace cathedral {

// A turn, and those that were tried after it. The first of them is the main line.
struct Variation {
    Turn turn;
    std::vector<Variation> next;
};

// Adds, deletes and reorders moves as `after` differs from `before`. All else is kept: every property, and the
// variations that `before` never held. Returns the record as SGF, since its rounds may no longer form one match.
// Every turn must be legal.
std::string revised_sgf(Record record, std::size_t round, const std::vector<Variation>& before,
                        const std::vector<Variation>& after);

// How far Dark is ahead from rounds that the record doesn't hold. Only a record of one round can say so.
std::optional<int> noted_lead(const Record& record);
void note_lead(Record& record, std::optional<int> dark_lead);

}  // namespace cathedral
