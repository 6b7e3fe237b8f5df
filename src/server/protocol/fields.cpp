#include "server/protocol/fields.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "json/json.hpp"
#include "server/protocol/names.hpp"

namespace cathedral::server {

namespace {

using nlohmann::json;

constexpr std::int64_t max_number = 1'000'000'000;
constexpr int max_days = 14;

}  // namespace

void refuse_request(const Problem& problem) { throw Refused(Code::bad_request, problem); }

json parse_object(std::string_view text, int max_nesting) try {
    json object = parse_json<json>(text, max_nesting);
    if (!object.is_object())
        throw Refused(Code::bad_request, Problem("not-an-object", "a message must be a JSON object"));
    return object;
} catch (const JsonTooDeep&) {
    throw Refused(Code::bad_request,
                  Problem("json-too-deep", "the message is nested more than {max} deep", {{"max", max_nesting}}));
} catch (const json::parse_error& error) {
    throw Refused(Code::bad_request,
                  Problem("not-json", "the message is not JSON, from byte {byte}", {{"byte", error.byte}}));
} catch (const json::out_of_range&) {
    throw Refused(Code::bad_request, Problem("number-too-large", "the message holds a number that is too large"));
}

const json& Fields::get(const char* key) const {
    if (!has(key)) refuse_request(Problem("field-missing", "`{field}` is missing", {{"field", key}}));
    return object_[key];
}

std::string Fields::text(const char* key) const {
    if (!get(key).is_string())
        refuse_request(Problem("field-not-string", "`{field}` must be a string", {{"field", key}}));
    return get(key).get<std::string>();
}

std::string Fields::one_of(const char* key, const std::vector<std::string_view>& choices) const {
    std::string value = text(key);
    if (std::find(choices.begin(), choices.end(), value) != choices.end()) return value;
    std::string list;
    for (const std::string_view choice : choices) list += (list.empty() ? "" : ", ") + std::string(choice);
    refuse_request(Problem("field-not-choice", "`{field}` must be one of {names}", {{"field", key}, {"names", list}}));
}

bool Fields::flag(const char* key) const {
    if (!get(key).is_boolean())
        refuse_request(Problem("field-not-boolean", "`{field}` must be true or false", {{"field", key}}));
    return get(key).get<bool>();
}

std::int64_t Fields::whole(const char* key, std::int64_t min, std::int64_t max) const {
    const std::int64_t value = get(key).is_number_unsigned() ? get(key).get<std::int64_t>() : -1;
    if (value < min || value > max)
        refuse_request(Problem("field-out-of-range", "`{field}` must be a whole number from {min} to {max}",
                               {{"field", key}, {"min", min}, {"max", max}}));
    return value;
}

int Fields::number(const char* key) const { return static_cast<int>(whole(key, 0, max_number)); }

std::string secret_in(const Fields& fields) {
    std::string secret = fields.text("secret");
    if (secret.size() < 32 || secret.size() > 64 || secret.find_first_not_of("0123456789abcdef") != std::string::npos)
        refuse_request(Problem("bad-secret", "`secret` must be 32 to 64 lower-case hexadecimal digits"));
    return secret;
}

// The JSON parser has checked that it is UTF-8.
std::string name_in(const Fields& fields) {
    if (!fields.has("name")) return "";
    std::string name = fields.text("name");
    if (const auto fault = fault_in_name(name)) refuse_request(*fault);
    return name;
}

Terms terms_in(const Fields& fields) {
    Terms terms{.previews = fields.flag_or("previews", true),
                .listed = fields.flag_or("listed", false),
                .rated = fields.flag_or("rated", false),
                .is_public = fields.flag_or("public", false)};
    try {
        if (fields.has("rules")) terms.rules = parse_rules(fields.text("rules"));
    } catch (const InputError& error) {
        refuse_request(Problem("bad-rules", "`rules` can't be used: {cause}", {{"cause", error.problem()}}));
    }
    if (fields.has("clock")) {
        if (!fields.get("clock").is_object()) refuse_request(Problem("bad-clock", "`clock` must be an object or null"));
        const Fields clock(fields.get("clock"));
        terms.clock = {std::chrono::seconds(clock.whole("seconds", 1, 86'400)),
                       std::chrono::seconds(clock.has("increment") ? clock.whole("increment", 0, 3600) : 0)};
    }
    if (fields.has("days")) terms.days = static_cast<int>(fields.whole("days", 1, max_days));
    if (terms.days && terms.clock)
        refuse_request(Problem("clock-and-days", "a game has a `clock` or `days`, but not both"));
    if (terms.rated && terms.rules != Rules{})
        refuse_request(Problem("rated-rules", "a rated game is played by the standard rules"));
    return terms;
}

}  // namespace cathedral::server
