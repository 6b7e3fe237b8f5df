// Queries as JSON lines, whose fields are a command's own flags. docs/bots/streams.md describes them.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <vector>

#include "cli/flags/flags.hpp"

namespace cathedral::cli {

inline constexpr std::size_t max_query_bytes = 65536;

// Sets the flags that the current line names. Throws InputError.
using ReadQuery = std::function<void(const Flags&)>;

// --stream. It must come after the flags of GameFlags.
void describe_stream(Flags& flags, bool& stream);

// Answers each line of standard input with one on standard output, until either ends. A line may have an `id`, the
// fields of GameFlags, and `fields`. If `answer` throws InputError, that is the line's answer.
void answer_queries(std::vector<std::string_view> fields,
                    const std::function<nlohmann::ordered_json(const ReadQuery&)>& answer);

}  // namespace cathedral::cli
