#include "cli/flags/record_files.hpp"

#include "os/files.hpp"

namespace cathedral::cli {

bool read_record_file(const std::string& path, const RecordDefaults& defaults,
                      const std::function<void(Record&)>& visit) {
    return read_records(os::read_file(path, max_record_bytes), path == "/dev/stdin" ? "standard input" : path, defaults,
                        visit);
}

}  // namespace cathedral::cli
