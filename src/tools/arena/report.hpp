// A series' results, for people and for programs.
#pragma once

#include <string>

#include "tools/arena/series.hpp"

namespace cathedral::arena {

// The count, the score and the Elo so far, in one short line.
std::string progress_line(const Series& series);

// "match 7: B exited with status 3". The match must have been conceded.
std::string concession_line(const MatchResult& result);

std::string text_report(const Series& series);

// One line. A figure that is infinite or unknown is null.
std::string json_report(const Series& series);

}  // namespace cathedral::arena
