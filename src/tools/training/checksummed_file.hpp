// Files that are written whole or not at all, and that are refused if they were damaged or are of another version.
#pragma once

#include <filesystem>
#include <span>

namespace cathedral::training {

// The bytes are this machine's own layout, after a line with the version and a checksum.
void write_checksummed(const std::filesystem::path& path, std::span<const std::byte> bytes);

// Whether it starts as such a file does, of any version.
bool is_checksummed(const std::filesystem::path& path);

// Fills all of `bytes`, or throws InputError.
void read_checksummed(const std::filesystem::path& path, std::span<std::byte> bytes);

}  // namespace cathedral::training
