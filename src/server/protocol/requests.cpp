#include "server/protocol/requests.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "json/json.hpp"
#include "notation/moves.hpp"
#include "server/game/secrets.hpp"
#include "server/protocol/names.hpp"

namespace cathedral::server {

namespace {

using nlohmann::json;

constexpr std::size_t max_games_looked_at = 50;
constexpr std::int64_t max_number = 1'000'000'000;
constexpr std::int64_t max_ref = (std::int64_t{1} << 53) - 1;  // JavaScript's

// No message repeats a value, which might be a misplaced secret.
[[noreturn]] void refuse(const Problem& problem) { throw Refused(Code::bad_request, problem); }

// The fields of one object. A null counts as missing.
class Fields {
public:
    explicit Fields(const json& object) : object_(object) {}

    bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }

    const json& get(const char* key) const {
        if (!has(key)) refuse(Problem("field-missing", "`{field}` is missing", {{"field", key}}));
        return object_[key];
    }

    std::string text(const char* key) const {
        if (!get(key).is_string()) refuse(Problem("field-not-string", "`{field}` must be a string", {{"field", key}}));
        return get(key).get<std::string>();
    }

    std::string one_of(const char* key, const std::vector<std::string_view>& choices) const {
        std::string value = text(key);
        if (std::find(choices.begin(), choices.end(), value) != choices.end()) return value;
        std::string list;
        for (const std::string_view choice : choices) list += (list.empty() ? "" : ", ") + std::string(choice);
        refuse(Problem("field-not-choice", "`{field}` must be one of {names}", {{"field", key}, {"names", list}}));
    }

    bool flag(const char* key) const {
        if (!get(key).is_boolean())
            refuse(Problem("field-not-boolean", "`{field}` must be true or false", {{"field", key}}));
        return get(key).get<bool>();
    }

    std::int64_t whole(const char* key, std::int64_t min, std::int64_t max) const {
        const std::int64_t value = get(key).is_number_unsigned() ? get(key).get<std::int64_t>() : -1;
        if (value < min || value > max)
            refuse(Problem("field-out-of-range", "`{field}` must be a whole number from {min} to {max}",
                           {{"field", key}, {"min", min}, {"max", max}}));
        return value;
    }

    int number(const char* key) const { return static_cast<int>(whole(key, 0, max_number)); }

private:
    const json& object_;
};

std::string secret_in(const Fields& fields) {
    std::string secret = fields.text("secret");
    if (secret.size() < 32 || secret.size() > 64 || secret.find_first_not_of("0123456789abcdef") != std::string::npos)
        refuse(Problem("bad-secret", "`secret` must be 32 to 64 lower-case hexadecimal digits"));
    return secret;
}

// The JSON parser has checked that it is UTF-8.
std::string name_in(const Fields& fields) {
    if (!fields.has("name")) return "";
    std::string name = fields.text("name");
    if (const auto fault = fault_in_name(name)) refuse(*fault);
    return name;
}

Terms terms_in(const Fields& fields) {
    Terms terms{.previews = !fields.has("previews") || fields.flag("previews"),
                .listed = fields.has("listed") && fields.flag("listed")};
    try {
        if (fields.has("rules")) terms.rules = parse_rules(fields.text("rules"));
    } catch (const InputError& error) {
        refuse(Problem("bad-rules", "`rules` can't be used: {cause}", {{"cause", error.problem()}}));
    }
    if (fields.has("clock")) {
        if (!fields.get("clock").is_object()) refuse(Problem("bad-clock", "`clock` must be an object or null"));
        const Fields clock(fields.get("clock"));
        terms.clock = {std::chrono::seconds(clock.whole("seconds", 1, 86'400)),
                       std::chrono::seconds(clock.has("increment") ? clock.whole("increment", 0, 3600) : 0)};
    }
    return terms;
}

request::Create create_in(const Fields& fields) {
    const std::string secret = secret_in(fields);
    const std::string colour = fields.has("colour") ? fields.one_of("colour", {"dark", "light", "random"}) : "random";
    return {game_id_for(secret), hash_of_secret(secret), name_in(fields), terms_in(fields),
            colour == "random" ? std::nullopt : std::optional(parse_colour(colour))};
}

request::Look look_in(const Fields& fields) {
    const json& games = fields.get("games");
    if (!games.is_array() || games.size() > max_games_looked_at ||
        !std::all_of(games.begin(), games.end(), [](const json& id) { return id.is_string(); }))
        refuse(Problem("bad-games", "`games` must be a list of up to {max} ids", {{"max", max_games_looked_at}}));
    return {games.get<std::vector<std::string>>()};
}

request::Say say_in(const Fields& fields) {
    std::vector<std::string_view> keys;
    keys.reserve(phrases.size());
    for (const auto& [key, words] : phrases) keys.push_back(key);
    return {fields.one_of("phrase", keys)};
}

request::Any body_in(const Fields& fields) {
    const std::string type = fields.text("type");
    if (type == "move") return request::Play{fields.number("turn"), fields.text("move")};
    if (type == "ping") return request::Ping{};
    if (type == "create") return create_in(fields);
    if (type == "open")
        return request::Open{fields.text("game"), fields.has("secret") ? hash_of_secret(secret_in(fields)) : "",
                             fields.has("after") ? fields.number("after") : 0};
    if (type == "join") return request::Join{fields.text("game"), hash_of_secret(secret_in(fields)), name_in(fields)};
    if (type == "lobby") return request::Lobby{};
    if (type == "look") return look_in(fields);
    if (type == "offer") return request::Offer{fields.one_of("what", {takeback_offer, rematch_offer})};
    if (type == "answer") return request::Answer{fields.number("offer"), fields.flag("accept")};
    if (type == "resign") return request::Resign{};
    if (type == "cancel") return request::Cancel{};
    if (type == "say") return say_in(fields);
    refuse(Problem("unknown-request", "`type` names no request"));
}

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

}  // namespace

Request parse_request(std::string_view text, int max_nesting) {
    Ref ref;
    try {
        const json object = parse_object(text, max_nesting);
        const Fields fields(object);
        if (fields.has("ref")) ref = fields.whole("ref", 0, max_ref);
        return {ref, body_in(fields)};
    } catch (const Refused& refused) {
        return {ref, refused};
    }
}

}  // namespace cathedral::server
