// The JSON of logs and shards.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "base/input_error.hpp"

namespace cathedral::jobs {

using Json = nlohmann::ordered_json;

// On one line. A bot's words need not be UTF-8.
inline std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

// Calls `read` with the parsed text. Throws InputError if that isn't JSON, or lacks what `read` asks of it.
template <class Read>
auto read_json(const std::string& text, const Read& read) {
    constexpr int deepest = 8;
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > deepest) throw InputError("the JSON is nested more than " + std::to_string(deepest) + " deep");
        return true;
    };
    try {
        return read(Json::parse(text, limit_depth));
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
