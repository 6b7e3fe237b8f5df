// A tournament as one web page, which runs no script and loads nothing.
#pragma once

#include <functional>

#include "tools/tournament/report.hpp"

namespace cathedral::tournament {

// The address at which a game can be watched. It may be empty, and then a game links only to its file.
using Viewer = std::function<std::string(const Game&)>;

// For the tournament's folder, as it links to the files there.
std::string html_report(const Report& report, const Viewer& viewer);

// The web app's review of a saved match, as docs/reference/links.md has it. Throws InputError for a damaged record.
std::string review_link(const std::string& app, const std::string& sgf);

}  // namespace cathedral::tournament
