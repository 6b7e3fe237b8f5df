// The devices on which players are signed in, and the codes that add more. Tokens and codes are stored as hashes.
#pragma once

#include <vector>

#include "server/game/player.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

inline constexpr int max_devices = 20;
inline constexpr int device_code_seconds = 600;

struct Device {
    Identity player;  // with the device's key
    std::string id;
    std::string label;
    bool secure = false;  // its cookie is for https only
    std::int64_t added_at = 0;
    std::int64_t seen_at = 0;
};

// These two are empty if the device is signed out, or its player is barred.
std::optional<Device> find_device(Sql& sql, std::string_view token);
std::optional<Device> device_of(Sql& sql, const Identity& identity);

// The oldest comes first.
std::vector<Device> devices_of(Sql& sql, PlayerKey player);

// Returns its token. With too many, the one that was seen longest ago is signed out.
std::string add_device(Sql& sql, PlayerKey player, const std::string& label, bool secure);

// False if the player has no such device.
bool remove_device(Sql& sql, PlayerKey player, const std::string& id);

void note_device_seen(Sql& sql, std::int64_t device);

// Each returns a new code, which replaces the last.
std::string renew_device_code(Sql& sql, std::int64_t device);
std::string renew_recovery_code(Sql& sql, PlayerKey player);

// Whom a device code or a recovery code signs in. Throws Refused if that is nobody, or a barred player.
PlayerKey owner_of_code(Sql& sql, std::string_view code);

// It leaves a recovery code as it is.
void use_up_code(Sql& sql, std::string_view code);

}  // namespace cathedral::server
