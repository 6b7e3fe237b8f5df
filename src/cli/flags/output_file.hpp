// The file that a command's result goes to. It replaces nothing that the user didn't mean to lose.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "cli/flags/flags.hpp"

namespace cathedral::cli {

class OutputFile {
public:
    // The flag or argument of that name, and --force.
    void describe(Flags& flags, std::string_view name, std::string_view help);

    const std::optional<std::string>& path() const { return path_; }

    // Lets it replace the file that it is made from, for as long as nobody else changes that. Call it before reading.
    void allow_rewriting(const std::string& input);

    // Throws InputError if writing would replace a file without leave.
    void check() const;

    // Checks again, as the work may have taken long. To standard output if there is no path, or it is `-`.
    void write(std::string_view text) const;

private:
    bool is_standard_output() const { return !path_ || *path_ == "-" || *path_ == "/dev/stdout"; }

    std::optional<std::string> path_;
    bool force_ = false;
    std::optional<std::filesystem::file_time_type> input_written_at_;
};

}  // namespace cathedral::cli
