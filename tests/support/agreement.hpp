// Checks the core against the reference.
#pragma once

#include <map>
#include <string>

#include "rules/round.hpp"

namespace cathedral::test {

// How often each verdict and each rare event came up, by name.
using Sightings = std::map<std::string, int>;

// Fails the current test, fatally, at the first turn where moves, claims, verdicts or state differ.
void assert_agrees_with_reference(const Round& round, Sightings& seen);

}  // namespace cathedral::test
