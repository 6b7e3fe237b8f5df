// Files that are written whole or not at all, and that are refused if they were damaged or are of another version.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace cathedral::training {

// Throws InputError if the file can't be read, or is over 64 MiB.
std::string read_file(const std::filesystem::path& path);

void replace_file(const std::filesystem::path& path, std::string_view contents);

// The bytes are this machine's own layout, after a line with the version and a checksum.
void write_sealed(const std::filesystem::path& path, std::span<const std::byte> bytes);

// Fills all of `bytes`, or throws InputError.
void read_sealed(const std::filesystem::path& path, std::span<std::byte> bytes);

}  // namespace cathedral::training
