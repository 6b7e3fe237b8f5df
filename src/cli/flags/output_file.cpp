#include "cli/flags/output_file.hpp"

#include <algorithm>
#include <iostream>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "os/files.hpp"

namespace cathedral::cli {

namespace fs = std::filesystem;

namespace {

// A pipe may lead to one too.
std::string safe_for_terminal(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\n\t"), text.size());
        safe.append(without_controls(text.substr(0, end))).append(text.substr(end, 1));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return safe;
}

}  // namespace

void OutputFile::describe(Flags& flags, std::string_view name, std::string_view help) {
    flags.text(name, "FILE", path_, help);
    flags.toggle("--force", force_, "Replace that file if it exists");
}

void OutputFile::allow_rewriting(const std::string& input) {
    std::error_code ignored;
    if (path_ && fs::equivalent(*path_, input, ignored)) input_written_at_ = fs::last_write_time(input, ignored);
}

void OutputFile::check() const {
    if (is_standard_output()) return;
    const std::string path = path_.value_or("");
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw InputError(path + " is a folder; name a file to write");
    // A device or a pipe has nothing to lose.
    if (force_ || !fs::exists(fs::symlink_status(path, ignored)) || fs::is_other(path, ignored)) return;
    if (!input_written_at_)
        throw InputError(path + " exists, and is left as it is. It was named as the file to write: choose another, " +
                         "or add --force to replace it");
    if (fs::last_write_time(path, ignored) != *input_written_at_)
        throw InputError(path + " was changed by another program meanwhile, and is left as it is");
}

void OutputFile::write(std::string_view text) const {
    check();
    std::error_code ignored;
    if (!is_standard_output() && !fs::is_other(*path_, ignored)) return os::replace_file(*path_, text);
    const std::string shown = safe_for_terminal(text);
    if (is_standard_output())
        std::cout << shown;
    else
        os::replace_file(*path_, shown);
    if (shown != text) std::cerr << "Control characters are written as spaces; only a file that is named keeps them.\n";
}

}  // namespace cathedral::cli
