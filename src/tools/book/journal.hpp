// The results of the pass in progress, each under its shard's checksum and its own. Whatever is damaged, or belongs to
// another pass, matches no shard, which is then run again.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "os/files.hpp"

namespace cathedral::book {

class Journal {
public:
    // Throws InputError if the file is someone else's.
    explicit Journal(const std::filesystem::path& path);

    // Empty if there is none.
    std::string result_of(const std::string& shard) const;

    void add(const std::string& shard, const std::string& result);

private:
    Journal(const std::filesystem::path& path, const std::string& earlier);

    os::AppendFile file_;
    std::map<std::uint64_t, std::string> results_;
};

}  // namespace cathedral::book
