// A header and numbered nodes, each with its length and checksum. Only their places are kept in memory.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace cathedral::proof {

class NodeFile {
public:
    // Replaces the file with one that has only this header.
    static void create(const std::filesystem::path& path, std::string_view header);

    // Takes the nodes up to the first damage. Throws InputError if there is no sound header of a known version.
    explicit NodeFile(std::filesystem::path path);

    const std::string& header() const { return header_; }

    std::uint64_t size() const { return ends_.size() - 1; }

    // Whether any bytes followed the last sound node.
    bool is_torn() const { return torn_; }

    std::string read(std::uint64_t number) const;

    // Gives the new node's number. It takes the place of anything torn.
    std::uint64_t append(std::string_view node);

    void sync() const;

private:
    std::filesystem::path path_;
    os::Descriptor file_;
    std::string header_;
    std::vector<std::uint64_t> ends_;  // of the header, and then of each node
    bool torn_ = false;
    std::optional<os::AppendFile> appender_;
};

}  // namespace cathedral::proof
