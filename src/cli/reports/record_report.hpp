// A record in words, for a terminal.
#pragma once

#include "cli/flags/record_flags.hpp"
#include "cli/play/narration.hpp"

namespace cathedral::cli {

// The players, the date and the rules.
Lines tell_heading(const Excerpt& excerpt);

// The move that leads to the moment, or the round's start, with its comments and variations.
Lines tell_step(const Record& record, std::size_t round, std::size_t moves);

// The match as it stood at that moment.
Match match_at(const Record& record, std::size_t round, std::size_t moves);

// How the round, and the match, ended or was left.
Lines tell_ending(const Record& record, std::size_t round);

}  // namespace cathedral::cli
