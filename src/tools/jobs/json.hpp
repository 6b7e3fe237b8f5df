// The JSON of logs and shards.
#pragma once

#include <string>

#include "json/json.hpp"

namespace cathedral::jobs {

using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 8;

// Calls `read` with the parsed text. Throws InputError if that isn't JSON, or lacks what `read` asks of it.
template <class Read>
auto read_json(const std::string& text, const Read& read) {
    try {
        return read(parse_json<Json>(text, max_json_depth));
    } catch (const Json::exception& error) {
        const std::string message = error.what();
        throw InputError(message.substr(message.find("] ") + 2, 200));
    }
}

inline int read_number(const Json& value, int min, int max) {
    if (!value.is_number_integer() || value < min || value > max)
        throw InputError(json_text(value).substr(0, 40) + " is not a number from " + std::to_string(min) + " to " +
                         std::to_string(max));
    return value.get<int>();
}

}  // namespace cathedral::jobs
