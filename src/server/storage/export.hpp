#pragma once

#include <filesystem>
#include <ostream>

#include "server/storage/backup.hpp"

namespace cathedral::server {

// Writes each game that has a result as SGF, oldest first, until the stream fails. Damaged ones are left out. The file
// stays as it is, even if its schema is old, and a server may be using it.
CopyReport export_games(const std::filesystem::path& file, std::ostream& out);

}  // namespace cathedral::server
