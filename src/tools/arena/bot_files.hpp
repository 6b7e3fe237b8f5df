// What the two bots are made of, so that a score is never given to a bot that didn't earn it.
#pragma once

#include <array>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <string>

#include "tools/arena/command_files.hpp"

namespace cathedral::arena {

struct FileDigest {
    std::string digest;
    Origin origin = Origin::named;
};

struct BotFiles {
    std::map<std::string, FileDigest> inputs;
    std::set<std::string> outputs;  // those that the bots were seen to write, such as a log

    void add_outputs(const std::set<std::string>& names);
};

enum class Comparison : std::uint8_t {
    all,      // between runs on one machine
    earlier,  // new files are no difference
    shared,   // only files that both sides have, apart from programs on PATH, which are each machine's own
};

// The first that is found, such as "bot.py differs".
std::optional<std::string> difference(const BotFiles& earlier, const BotFiles& now, Comparison comparison);

nlohmann::ordered_json write_files(const BotFiles& files);

// Throws InputError or jobs::Json::exception.
BotFiles read_files(const nlohmann::ordered_json& fields);

}  // namespace cathedral::arena
