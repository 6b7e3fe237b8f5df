// Reading the fields of a request. Whatever is missing or wrong throws Refused, with `bad-request`.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/game/record.hpp"
#include "server/game/refused.hpp"

namespace cathedral::server {

// No problem may repeat a value, which might be a misplaced secret.
[[noreturn]] void refuse_request(const Problem& problem);

nlohmann::json parse_object(std::string_view text, int max_nesting);

// The fields of one object, which must outlive this. A null counts as missing.
class Fields {
public:
    explicit Fields(const nlohmann::json& object) : object_(object) {}

    bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }

    const nlohmann::json& get(const char* key) const;
    std::string text(const char* key) const;
    std::string one_of(const char* key, const std::vector<std::string_view>& choices) const;
    bool flag(const char* key) const;

    bool flag_or(const char* key, bool otherwise) const { return has(key) ? flag(key) : otherwise; }

    // `min` must not be negative.
    std::int64_t whole(const char* key, std::int64_t min, std::int64_t max) const;

    // From 0 to a billion.
    int number(const char* key) const;

private:
    const nlohmann::json& object_;
};

std::string secret_in(const Fields& fields);

// Empty if there is none.
std::string name_in(const Fields& fields);

// From `rules`, `clock`, `days`, `rated`, `public`, `previews` and `listed`, all of which are optional.
Terms terms_in(const Fields& fields);

}  // namespace cathedral::server
