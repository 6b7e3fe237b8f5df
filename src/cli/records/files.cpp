#include "cli/records/files.hpp"

#include <iostream>
#include <utility>

#include "lab/files.hpp"
#include "rules/input_error.hpp"

namespace cathedral::cli {

namespace {

template <class Read>
auto naming_file(const std::string& path, const Read& read) try {
    return read();
} catch (const InputError& error) {
    throw InputError((path == "/dev/stdin" ? "standard input" : path) + ": " + error.what());
}

RecordReader open_records(const std::string& path, const RecordDefaults& defaults) {
    const std::string bytes = lab::read_file(path, most_record_bytes);
    return naming_file(path, [&] { return RecordReader(bytes, defaults); });
}

}  // namespace

bool read_records(const std::string& path, const RecordDefaults& defaults, const std::function<void(Record&)>& visit) {
    RecordReader reader = open_records(path, defaults);
    while (std::optional<Record> record = naming_file(path, [&] { return reader.next(); })) visit(*record);
    return reader.has_kept_all_text();
}

Record last_record(const std::string& path, const RecordDefaults& defaults) {
    Record last;
    read_records(path, defaults, [&](Record& record) { last = std::move(record); });
    return last;
}

void write_output(const std::optional<std::string>& path, std::string_view text) {
    if (path && *path != "-" && *path != "/dev/stdout")
        lab::replace_file(*path, text);
    else
        std::cout << text;
}

}  // namespace cathedral::cli
