#include "os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>

#include "base/input_error.hpp"

namespace cathedral::os {

namespace {

void write_all(const Descriptor& file, std::string_view text, const std::string& failure) {
    while (!text.empty()) {
        const ssize_t size = write(file.number(), text.data(), text.size());
        if (size < 0 && errno != EINTR) throw_system_error(failure);
        text.remove_prefix(std::max<ssize_t>(size, 0));
    }
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const auto unreadable = [&] { return InputError("can't read " + path.string() + ": " + std::strerror(errno)); };
    const auto check_size = [&](std::size_t size) {
        if (size > max_bytes)
            throw InputError(path.string() + " is over the limit of " + std::to_string(max_bytes >> 20) + " MiB");
    };
    // Standard input may be a socket, which can't be opened again by name.
    const Descriptor file(path == "/dev/stdin" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (file.number() < 0 || fstat(file.number(), &status) != 0) throw unreadable();
    check_size(static_cast<std::size_t>(status.st_size));
    std::string contents;
    contents.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> block{};
    while (const ssize_t size = read(file.number(), block.data(), block.size())) {
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) throw unreadable();
        check_size(contents.size() + static_cast<std::size_t>(size));
        contents.append(block.data(), static_cast<std::size_t>(size));
    }
    return contents;
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
    const std::string failure = "can't write " + path.string();
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    // Renaming over a device or a pipe would destroy it.
    if (exists && !S_ISREG(old.st_mode)) {
        const Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (device.number() < 0) throw_system_error(failure);
        return write_all(device, contents, failure);
    }
    if (exists && access(path.c_str(), W_OK) != 0) throw_system_error(failure);
    const std::filesystem::path target = exists ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
    const std::filesystem::path draft = target.parent_path() / (".cathedral-draft-" + std::to_string(getpid()));
    unlink(draft.c_str());
    const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.number() < 0) throw_system_error(failure);
    try {
        if (exists) fchmod(file.number(), old.st_mode);
        write_all(file, contents, failure);
        if (fsync(file.number()) != 0 || rename(draft.c_str(), target.c_str()) != 0) throw_system_error(failure);
    } catch (const std::system_error&) {
        unlink(draft.c_str());
        throw;
    }
    sync_folder_of(target);
}

Descriptor claim_folder(const std::filesystem::path& folder, const std::string& command) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw InputError("can't make the folder " + folder.string() + ": " + error.message());
    Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (lock.number() < 0 || access(folder.c_str(), W_OK) != 0) throw_system_error("can't use " + folder.string());
    if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw InputError(folder.string() + " is in use by another run of " + command);
    return lock;
}

void sync_folder_of(const std::filesystem::path& file) {
    const Descriptor folder(open(std::filesystem::absolute(file).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    if (folder.number() >= 0) fsync(folder.number());
}

void AppendFile::append(std::string_view text) {
    const std::string failure = "can't write " + path_.string();
    if (file_.number() < 0) {
        file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
        if (file_.number() < 0) throw_system_error(failure);
        sync_folder_of(path_);
    }
    if (ftruncate(file_.number(), static_cast<off_t>(size_)) != 0) throw_system_error(failure);
    write_all(file_, text, failure);
    size_ += text.size();
}

void AppendFile::sync() const {
    assert(file_.number() >= 0);
    if (fsync(file_.number()) != 0) throw_system_error("can't write " + path_.string());
}

}  // namespace cathedral::os
