// Running a shard of any kind, and the lines in which shards and their results travel.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "tools/jobs/pool.hpp"

namespace cathedral::jobs {

// Adds the format's version, and a mark of the program's version and the kind's signature. No other program runs it.
std::string shard_text(const std::string& kind, std::uint64_t signature, const nlohmann::ordered_json& fields);

// Once should_stop has said so, the result is worthless. Throws InputError for text that is no shard.
std::string run_shard(const std::string& shard, const ShardKinds& kinds, const ShouldStop& should_stop);

// A number, a space and the text. A result has its shard's number.
struct Numbered {
    std::uint64_t number = 0;
    std::string text;
};

inline constexpr std::size_t max_shard_line_length = std::size_t{16} << 20;

// Starts the answer to a shard that has no result. The reason follows.
inline constexpr std::string_view failure_mark = "error ";

std::string to_line(const Numbered& numbered);
std::optional<Numbered> from_line(std::string_view line);

}  // namespace cathedral::jobs
