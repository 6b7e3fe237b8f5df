// The offsets are those of "Database File Format" in SQLite's documentation.
#include "server/storage/wal.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <fstream>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral::server {

namespace {

constexpr std::size_t file_header_bytes = 100;
constexpr std::size_t wal_header_bytes = 32;
constexpr std::size_t frame_header_bytes = 24;

// The one row of the table `server`.
struct ServerRow {
    std::uint64_t uptime = 0;
    std::uint64_t heartbeats = 0;

    bool operator==(const ServerRow&) const = default;
};

struct WalSummary {
    bool has_commit = false;
    std::uint64_t page_bytes = 0;
    std::uint64_t server_page = 0;
    std::vector<ServerRow> rows;
    std::set<std::uint64_t> schema_cookies;
    std::uint64_t schema_version = 0;
};

std::uint64_t big_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint64_t number = 0;
    for (const char byte : bytes.substr(std::min(offset, bytes.size()), size))
        number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

// Empty if the file ends too soon.
std::string next_bytes(std::istream& in, std::size_t size) {
    std::string bytes(size, '\0');
    return in.read(bytes.data(), static_cast<std::streamsize>(size)) ? bytes : "";
}

std::uint64_t schema_cookie_in(std::string_view first_page) { return big_endian(first_page, 40, 4); }

// No other page of ours is a table's leaf with one row of two integers.
std::optional<ServerRow> server_row_in(std::string_view page) {
    constexpr std::uint64_t table_leaf = 13;
    constexpr std::array<std::size_t, 10> bytes_of_type{0, 1, 2, 3, 4, 6, 8, 0, 0, 0};
    if (big_endian(page, 0, 1) != table_leaf || big_endian(page, 3, 2) != 1) return std::nullopt;
    const std::size_t record = big_endian(page, 8, 2) + 2;  // after its size and its rowid
    if (big_endian(page, record, 1) != 3) return std::nullopt;
    std::array<std::uint64_t, 2> values{};
    std::size_t offset = record + 3;
    for (std::size_t column = 0; column < values.size(); ++column) {
        const std::uint64_t type = big_endian(page, record + 1 + column, 1);
        if (type == 0 || type == 7 || type >= bytes_of_type.size()) return std::nullopt;
        values[column] = type >= 8 ? type - 8 : big_endian(page, offset, bytes_of_type[type]);
        offset += bytes_of_type[type];
    }
    return ServerRow{values[0], values[1]};
}

WalSummary summarise_wal(const std::filesystem::path& wal) {
    std::ifstream in(wal, std::ios::binary);
    const std::string header = next_bytes(in, wal_header_bytes);
    WalSummary summary{.page_bytes = big_endian(header, 8, 4)};
    if (!std::has_single_bit(summary.page_bytes) || summary.page_bytes > 65536) return summary;
    while (true) {
        const std::string frame = next_bytes(in, frame_header_bytes + summary.page_bytes);
        // Frames with other salts are left from before the log last started again.
        if (frame.empty() || frame.compare(8, 8, header, 16, 8) != 0) return summary;
        const std::uint64_t number = big_endian(frame, 0, 4);
        const std::string_view page = std::string_view(frame).substr(frame_header_bytes);
        summary.has_commit = summary.has_commit || big_endian(frame, 4, 4) != 0;
        if (number == 1) {
            summary.schema_cookies.insert(schema_cookie_in(page));
            summary.schema_version = big_endian(page, 60, 4);
        } else if (const auto row = server_row_in(page)) {
            if (summary.rows.empty()) summary.server_page = number;
            summary.rows.push_back(*row);
        }
    }
}

}  // namespace

std::filesystem::path wal_of(const std::filesystem::path& database) {
    return std::filesystem::weakly_canonical(database).string() + "-wal";
}

bool has_foreign_wal(const std::filesystem::path& database, std::size_t newest_schema) {
    const WalSummary wal = summarise_wal(wal_of(database));
    if (!wal.has_commit) return false;
    std::ifstream in(database, std::ios::binary);
    const std::string header = next_bytes(in, file_header_bytes);
    // A file that is not in WAL mode has no log. Our backups are made so.
    if (big_endian(header, 18, 1) != 2) return true;
    // Another program or a later version wrote all of it, and we can't judge that.
    if (wal.rows.empty() || wal.schema_version > newest_schema) return false;
    // SQLite gives the copies that it makes a cookie of their own.
    if (!wal.schema_cookies.empty() && !wal.schema_cookies.contains(schema_cookie_in(header))) return true;

    in.seekg(static_cast<std::streamoff>((wal.server_page - 1) * wal.page_bytes));
    const std::optional<ServerRow> row = server_row_in(next_bytes(in, wal.page_bytes));
    if (!row) return true;
    const ServerRow& first = wal.rows.front();
    const bool is_just_before = row->heartbeats + 1 == first.heartbeats && row->uptime <= first.uptime;
    return !is_just_before && std::find(wal.rows.begin(), wal.rows.end(), *row) == wal.rows.end();
}

}  // namespace cathedral::server
