#include "lab/training/sealed_file.hpp"

#include <cstring>
#include <fstream>

#include "rules/input_error.hpp"
#include "rules/random.hpp"

namespace cathedral::training {

namespace {

constexpr std::string_view version = "cathedral training 1 ";
constexpr std::uintmax_t largest_file = 64 << 20;

std::string seal_of(std::string_view contents) {
    std::uint64_t checksum = contents.size();
    for (const char byte : contents) checksum = scramble(checksum + static_cast<unsigned char>(byte));
    return std::string(version) + std::to_string(checksum) + "\n";
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw InputError("can't read " + path.string() + ": " + error.message());
    if (size > largest_file) throw InputError(path.string() + " is over 64 MiB");
    std::string contents(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(contents.data(), static_cast<std::streamsize>(size)))
        throw InputError("can't read " + path.string());
    return contents;
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file << contents;
    file.close();
    if (!file) throw std::runtime_error("can't write " + draft.string());
    std::filesystem::rename(draft, path);
}

void write_sealed(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    const std::string_view contents(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    replace_file(path, seal_of(contents).append(contents));
}

void read_sealed(const std::filesystem::path& path, std::span<std::byte> bytes) {
    const std::string file = read_file(path);
    if (!file.starts_with(version)) throw InputError(path.string() + " is not a training file of version 1");
    const std::string_view contents = std::string_view(file).substr(file.find('\n') + 1);
    if (!file.starts_with(seal_of(contents))) throw InputError(path.string() + " is damaged");
    if (contents.size() != bytes.size())
        throw InputError(path.string() + " was written for another network or size of run");
    std::memcpy(bytes.data(), contents.data(), bytes.size());
}

}  // namespace cathedral::training
