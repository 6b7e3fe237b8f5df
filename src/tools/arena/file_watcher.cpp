#include "tools/arena/file_watcher.hpp"

#include <sodium.h>
#include <sys/stat.h>

#include <algorithm>
#include <fstream>

namespace cathedral::arena {

namespace {

// Of the first `size` bytes, as `b2sum -l 256` gives it.
std::string digest_of(const std::filesystem::path& path, std::uintmax_t size) {
    if (sodium_init() < 0) throw std::runtime_error("can't start libsodium");
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, crypto_generichash_BYTES);
    std::ifstream file(path, std::ios::binary);
    std::array<char, 65536> block{};
    for (; size > 0 && file; size -= file.gcount()) {
        file.read(block.data(), static_cast<std::streamsize>(std::min<std::uintmax_t>(size, block.size())));
        crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(block.data()), file.gcount());
    }
    std::array<unsigned char, crypto_generichash_BYTES> digest{};
    crypto_generichash_final(&state, digest.data(), digest.size());
    std::array<char, 2 * crypto_generichash_BYTES + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

// Not by the permission to execute, which some file systems give to every file.
bool is_code(const CommandFile& file) {
    static const std::set<std::string> extensions{".c",    ".class", ".cpp", ".dll", ".exe", ".go",  ".jar",
                                                  ".java", ".jl",    ".js",  ".lua", ".mjs", ".php", ".pl",
                                                  ".py",   ".rb",    ".rs",  ".sh",  ".ts",  ".wasm"};
    if (file.origin == Origin::on_path || extensions.contains(file.path.extension().string())) return true;
    std::string start(4, '\0');
    std::ifstream(file.path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    // A script, ELF, and Mach-O for one processor or several.
    return start.starts_with("#!") || start == "\177ELF" || start == "\xcf\xfa\xed\xfe" || start == "\xca\xfe\xba\xbe";
}

}  // namespace

FileWatcher::FileWatcher(std::span<const std::string> commands, const std::set<std::string>& known_outputs)
    : commands_(commands.begin(), commands.end()), files_{.outputs = known_outputs} {
    for (const auto& [name, file] : named_files()) record(name, file);
}

void FileWatcher::refresh(bool bots_are_new) {
    const std::map<std::string, CommandFile> named = named_files();
    std::erase_if(files_.inputs, [&](const auto& input) { return !named.contains(input.first); });
    for (const auto& [name, file] : named) {
        const auto earlier = stamps_.find(name);
        const auto input = files_.inputs.find(name);
        if (earlier == stamps_.end() && !is_code(file)) {
            if (bots_are_new || file.origin != Origin::in_folder) files_.add_outputs({name});
        } else if (input == files_.inputs.end()) {
            record(name, file);
        } else if (const Stamp stamp = stamp_of(file.path); stamp != earlier->second) {
            const std::uintmax_t old_size = earlier->second.size;
            const bool has_grown = stamp.size > old_size && digest_of(file.path, old_size) == input->second.digest;
            if ((bots_are_new || has_grown) && !is_code(file))
                files_.add_outputs({name});
            else
                record(name, file);
        }
    }
}

std::map<std::string, CommandFile> FileWatcher::named_files() const {
    std::map<std::string, CommandFile> named;
    for (const std::string& command : commands_) named.merge(files_named_by(command));
    std::erase_if(named, [&](const auto& file) { return files_.outputs.contains(file.first); });
    return named;
}

FileWatcher::Stamp FileWatcher::stamp_of(const std::filesystem::path& path) {
    struct stat status {};
    std::error_code gone;
    if (stat(path.c_str(), &status) != 0) return {};
    return {static_cast<std::uintmax_t>(status.st_size), std::filesystem::last_write_time(path, gone), status.st_ino};
}

void FileWatcher::record(const std::string& name, const CommandFile& file) {
    const Stamp stamp = stamps_[name] = stamp_of(file.path);
    files_.inputs[name] = {digest_of(file.path, stamp.size), file.origin};
}

}  // namespace cathedral::arena
