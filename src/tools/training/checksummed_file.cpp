#include "tools/training/checksummed_file.hpp"

#include <cstring>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "os/files.hpp"

namespace cathedral::training {

namespace {

constexpr std::string_view version = "cathedral training 1 ";

std::string header_for(std::string_view contents) {
    return std::string(version) + std::to_string(checksum(contents)) + "\n";
}

}  // namespace

void write_checksummed(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    const std::string_view contents(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    os::replace_file(path, header_for(contents).append(contents));
}

bool is_checksummed(const std::filesystem::path& path) {
    return std::filesystem::is_regular_file(path) && os::read_file(path).starts_with("cathedral training ");
}

void read_checksummed(const std::filesystem::path& path, std::span<std::byte> bytes) {
    const std::string file = os::read_file(path);
    if (!file.starts_with(version)) throw InputError(path.string() + " is not a training file of version 1");
    const std::string_view contents = std::string_view(file).substr(file.find('\n') + 1);
    if (!file.starts_with(header_for(contents))) throw InputError(path.string() + " is damaged");
    if (contents.size() != bytes.size())
        throw InputError(path.string() + " was written for another network or size of run");
    std::memcpy(bytes.data(), contents.data(), bytes.size());
}

}  // namespace cathedral::training
