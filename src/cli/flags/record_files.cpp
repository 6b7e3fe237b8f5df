#include "cli/flags/record_files.hpp"

#include <iostream>
#include <new>
#include <stdexcept>

#include "os/files.hpp"

namespace cathedral::cli {

ReadingNotes read_record_file(const std::string& path, const RecordDefaults& defaults,
                              const std::function<void(Record&)>& visit) {
    const std::string name = path == "/dev/stdin" ? "standard input" : path;
    try {
        ReadingNotes notes = read_records(os::read_file(path, max_record_bytes), name, defaults, visit);
        for (const Problem& warning : notes.warnings)
            std::cerr << "cathedral: warning: " << name << ": " << warning.message() << '\n';
        return notes;
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("there is not enough memory to read " + name + "; allow more, or split the file");
    }
}

}  // namespace cathedral::cli
