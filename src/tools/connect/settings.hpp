// What the flags of `cathedral connect` set.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/seconds.hpp"
#include "tools/connect/address.hpp"

namespace cathedral::connect {

struct Settings {
    Address address;
    std::string command;  // for /bin/sh; `{seed}` stands for a number that changes with each run
    std::string name;
    int games = 4;
    Seconds timeout{60};  // for any answer that no clock limits
    std::vector<std::string> tournaments;
    std::optional<std::string> token_file;
    std::optional<std::string> authorities_file;
    bool trace = false;
};

}  // namespace cathedral::connect
