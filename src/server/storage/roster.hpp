// What the host does to players from outside the server, which may be running.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "server/game/player.hpp"

namespace cathedral::server {

class Sql;

struct RosterEntry {
    PlayerCard player;
    bool barred = false;
};

// Each method throws InputError for a file that isn't ours, a player who isn't there, or a name that can't be used. A
// player is given by id or by name, and is returned as they were before.
class Roster {
public:
    explicit Roster(std::filesystem::path file) : file_(std::move(file)) {}

    // The oldest comes first.
    std::vector<RosterEntry> list() const;

    PlayerCard rename(const std::string& player, const std::string& name) const;
    PlayerCard bar(const std::string& player, bool barred) const;

    std::string new_recovery_code(const std::string& player) const;

private:
    void use(const std::function<void(Sql&)>& work) const;
    PlayerCard change(const std::string& player, const std::function<void(Sql&, PlayerKey)>& work) const;

    std::filesystem::path file_;
};

}  // namespace cathedral::server
