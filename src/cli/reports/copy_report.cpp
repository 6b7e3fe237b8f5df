#include "cli/reports/copy_report.hpp"

#include <cassert>

#include "server/game/secrets.hpp"

namespace cathedral::cli {

std::string describe_damage(const server::CopyReport& report) {
    assert(!report.damaged_games.empty());
    const std::size_t count = report.damaged_games.size();
    return std::to_string(count) + (count == 1 ? " damaged game of " : " damaged games of ") +
           std::to_string(report.games) + (count == 1 ? ", " : ", such as ") + "the one logged as " +
           server::log_tag_of(report.damaged_games.front());
}

}  // namespace cathedral::cli
