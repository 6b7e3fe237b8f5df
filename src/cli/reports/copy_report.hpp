#pragma once

#include <string>

#include "server/storage/backup.hpp"

namespace cathedral::cli {

// "2 damaged games of 40, such as the one logged as 3f9c0a71be". There must be one.
std::string describe_damage(const server::CopyReport& report);

}  // namespace cathedral::cli
