// Record files on the disk.
#pragma once

#include <functional>
#include <string>

#include "records/record.hpp"

namespace cathedral::cli {

// As read_records, with its warnings on standard error.
ReadingNotes read_record_file(const std::string& path, const RecordDefaults& defaults,
                              const std::function<void(Record&)>& visit);

}  // namespace cathedral::cli
