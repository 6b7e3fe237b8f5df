// What proves that someone is a player. Each is random, is shown once, and is stored only as a hash.
#pragma once

#include <string>
#include <string_view>

namespace cathedral::server {

// What a device keeps: 240 bits, as 48 letters and digits.
std::string new_token();

// For people to type: 60 bits as K3M9-X2P7-Q4AB, which is enough for a code that lasts minutes.
std::string new_device_code();

// Likewise, with 120 bits.
std::string new_recovery_code();

std::string hash_of_token(std::string_view token);

// The same whatever the case, the spaces and the dashes, and with O for 0, or I or L for 1.
std::string hash_of_code(std::string_view typed);

}  // namespace cathedral::server
