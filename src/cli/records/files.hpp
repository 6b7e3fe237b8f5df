// Record files on the disk.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "notation/record.hpp"

namespace cathedral::cli {

// Calls `visit` with each match in turn, and returns whether writing them back as SGF would lose nothing. An InputError
// names the file.
bool read_records(const std::string& path, const RecordDefaults& defaults, const std::function<void(Record&)>& visit);

Record last_record(const std::string& path, const RecordDefaults& defaults);

// To standard output if there is no path, or it is `-`.
void write_output(const std::optional<std::string>& path, std::string_view text);

}  // namespace cathedral::cli
