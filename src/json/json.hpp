// JSON that comes from outside, or holds text that does.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "base/input_error.hpp"

namespace cathedral {

class JsonTooDeep : public InputError {
public:
    explicit JsonTooDeep(int max_depth)
        : InputError("the JSON is nested more than " + std::to_string(max_depth) + " deep") {}
};

// Copying or printing a value recurses, so its depth needs a limit. Throws JsonTooDeep or Json::exception.
template <class Json>
Json parse_json(std::string_view text, int max_depth) {
    using Event = typename Json::parse_event_t;
    return Json::parse(text, [max_depth](int depth, Event event, const Json& /*value*/) {
        if (depth >= max_depth && (event == Event::object_start || event == Event::array_start))
            throw JsonTooDeep(max_depth);
        return true;
    });
}

// On one line, with U+FFFD for bytes that aren't UTF-8.
template <class Json>
std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// The text as it comes back from JSON.
inline std::string valid_utf8(std::string_view text) {
    return nlohmann::json::parse(json_text(nlohmann::json(std::string(text)))).get<std::string>();
}

}  // namespace cathedral
