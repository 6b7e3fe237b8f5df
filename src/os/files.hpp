// Whole files, read within a limit and written all or not at all.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace cathedral::os {

// Throws InputError if the file can't be read, or is over the limit. A pipe will do.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{64} << 20);

// A crash or a full disk leaves the old contents. A link is followed, and permissions are kept.
void replace_file(const std::filesystem::path& path, std::string_view contents);

// Makes the folder if need be, and locks it while the result lives. Throws InputError if another run has it.
Descriptor claim_folder(const std::filesystem::path& folder, const std::string& command);

// Throws std::system_error, which begins with `failure`.
void write_all(const Descriptor& file, std::string_view text, const std::string& failure);

}  // namespace cathedral::os
