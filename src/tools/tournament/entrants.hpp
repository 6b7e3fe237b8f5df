// Who takes part in a tournament, as the command line or a file names them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral::tournament {

inline constexpr std::size_t max_entrants = 100;
inline constexpr std::size_t max_name_bytes = 100;

struct Entrant {
    std::string name;  // valid UTF-8 on one line, which can't steer a terminal
    std::string command;
    std::optional<int> level;  // the engine's, if this is an anchor
};

// Its command needs $CATHEDRAL to name the program, on whichever machine it runs.
Entrant anchor(int level);

// The rest throw InputError.

// From NAME=COMMAND.
Entrant parse_entrant(std::string_view text);

// Refuses a name that is taken.
void add_entrant(std::vector<Entrant>& entrants, Entrant entrant);

// A NAME=COMMAND on each line that isn't blank or a comment. An error begins with its line.
void add_entrants(std::vector<Entrant>& entrants, std::string_view text);

}  // namespace cathedral::tournament
