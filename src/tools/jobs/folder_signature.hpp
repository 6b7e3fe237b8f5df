// Which search a book's or a training run's folder was made with, so that another doesn't add to it unasked.
#pragma once

#include <cstdint>
#include <filesystem>

namespace cathedral::jobs {

std::filesystem::path signature_file(const std::filesystem::path& folder);

// Throws InputError if the file of that name is someone else's, or of a newer version.
void record_signature(const std::filesystem::path& folder, std::uint64_t signature);

// Throws InputError if the folder has another signature, or none.
void check_signature(const std::filesystem::path& folder, std::uint64_t signature);

}  // namespace cathedral::jobs
