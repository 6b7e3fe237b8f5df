// Record files on the disk.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "records/record.hpp"

namespace cathedral::cli {

// As read_records.
bool read_record_file(const std::string& path, const RecordDefaults& defaults,
                      const std::function<void(Record&)>& visit);

// To standard output if there is no path, or it is `-`.
void write_output(const std::optional<std::string>& path, std::string_view text);

}  // namespace cathedral::cli
