// Files that are read within a limit, and written so that a crash loses nothing that was there.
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

// So that a new name outlasts a power cut, where the file system can promise that.
void sync_folder_of(const std::filesystem::path& file);

// A file that only grows. It isn't touched before the first append. Failures throw std::system_error.
class AppendFile {
public:
    // Whatever follows the first `size` bytes is taken for a torn write, and the first append replaces it.
    AppendFile(std::filesystem::path path, std::size_t size) : path_(std::move(path)), size_(size) {}

    std::size_t size() const { return size_; }

    void append(std::string_view text);

    // Returns once all that was appended is on the disk.
    void sync() const;

private:
    std::filesystem::path path_;
    std::size_t size_;
    Descriptor file_;
};

}  // namespace cathedral::os
