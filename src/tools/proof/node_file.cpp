#include "tools/proof/node_file.hpp"

#include <fcntl.h>

#include <cassert>
#include <cstring>

#include "base/input_error.hpp"
#include "base/random.hpp"

namespace cathedral::proof {

namespace {

constexpr std::string_view file_mark = "cathedral proof 1\n";
constexpr std::size_t length_bytes = 4;
constexpr std::size_t checksum_bytes = 8;
constexpr std::size_t max_frame_bytes = std::size_t{4} << 20;

std::string little_endian(std::uint64_t value, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; value >>= 8) bytes += static_cast<char>(value);
    return bytes;
}

std::string frame_of(std::string_view contents) {
    return little_endian(contents.size(), length_bytes) + std::string(contents) +
           little_endian(checksum(contents), checksum_bytes);
}

// Fewer at the end of the file.
std::string bytes_at(const os::Descriptor& file, std::uint64_t offset, std::size_t size) {
    std::string bytes(size, '\0');
    std::size_t done = 0;
    while (done < size) {
        const ssize_t got = pread(file.number(), &bytes[done], size - done, static_cast<off_t>(offset + done));
        if (got == 0) break;
        if (got < 0 && errno != EINTR) os::throw_system_error("can't read the proof");
        if (got > 0) done += static_cast<std::size_t>(got);
    }
    bytes.resize(done);
    return bytes;
}

// An empty frame counts as damage, since a power cut may leave zeros.
std::optional<std::string> frame_at(const os::Descriptor& file, std::uint64_t offset) {
    const std::string length = bytes_at(file, offset, length_bytes);
    std::size_t size = 0;
    for (std::size_t i = length.size(); i-- > 0;) size = size << 8 | static_cast<unsigned char>(length[i]);
    if (size == 0 || size > max_frame_bytes) return std::nullopt;
    std::string contents = bytes_at(file, offset + length_bytes, size + checksum_bytes);
    if (contents.size() < size + checksum_bytes) return std::nullopt;
    const std::string sum = contents.substr(size);
    contents.resize(size);
    if (sum != little_endian(checksum(contents), checksum_bytes)) return std::nullopt;
    return contents;
}

}  // namespace

void NodeFile::create(const std::filesystem::path& path, std::string_view header) {
    os::replace_file(path, std::string(file_mark) + frame_of(header));
}

NodeFile::NodeFile(std::filesystem::path path)
    : path_(std::move(path)), file_(open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (file_.number() < 0) throw InputError("can't read " + path_.string() + ": " + std::strerror(errno));
    if (bytes_at(file_, 0, file_mark.size()) != file_mark)
        throw InputError(path_.string() + " is not a proof of version 1");
    std::uint64_t end = file_mark.size();
    while (const std::optional<std::string> frame = frame_at(file_, end)) {
        if (ends_.empty()) header_ = *frame;
        ends_.push_back(end += length_bytes + frame->size() + checksum_bytes);
    }
    if (ends_.empty()) throw InputError(path_.string() + " is damaged in its header");
    torn_ = !bytes_at(file_, end, 1).empty();
}

std::string NodeFile::read(std::uint64_t number) const {
    assert(number < size());
    std::optional<std::string> frame = frame_at(file_, ends_[number]);
    if (!frame) throw std::runtime_error(path_.string() + " was changed while in use");
    return std::move(*frame);
}

std::uint64_t NodeFile::append(std::string_view node) {
    if (!appender_) appender_.emplace(path_, ends_.back());
    appender_->append(frame_of(node));
    ends_.push_back(appender_->size());
    return size() - 1;
}

void NodeFile::sync() const {
    if (appender_) appender_->sync();
}

}  // namespace cathedral::proof
