#include "server/protocol/requests.hpp"

#include <algorithm>

#include "notation/moves.hpp"
#include "server/game/secrets.hpp"
#include "server/protocol/fields.hpp"

namespace cathedral::server {

namespace {

using nlohmann::json;

constexpr std::size_t max_games_looked_at = 50;
constexpr std::int64_t max_ref = (std::int64_t{1} << 53) - 1;  // JavaScript's

request::Sitter sitter_in(const Fields& fields) {
    if (fields.flag_or("as_player", false)) return {.as_player = true};
    return {.secret_hash = hash_of_secret(secret_in(fields)), .name = name_in(fields)};
}

request::Create create_in(const Fields& fields) {
    const std::string secret = secret_in(fields);
    const std::string colour = fields.has("colour") ? fields.one_of("colour", {"dark", "light", "random"}) : "random";
    request::Create create{game_id_for(secret), sitter_in(fields), terms_in(fields),
                           colour == "random" ? std::nullopt : std::optional(parse_colour(colour)),
                           fields.has("opponent") ? std::optional(fields.text("opponent")) : std::nullopt};
    if (create.opponent && create.terms.listed)
        refuse_request(Problem("listed-opponent", "a game with an `opponent` can't be `listed`"));
    return create;
}

request::Offer offer_in(const Fields& fields) {
    return {offer_kind_named(fields.one_of("what", {offer_kind_names.begin(), offer_kind_names.end()})).value()};
}

request::Look look_in(const Fields& fields) {
    const json& games = fields.get("games");
    if (!games.is_array() || games.size() > max_games_looked_at ||
        !std::all_of(games.begin(), games.end(), [](const json& id) { return id.is_string(); }))
        refuse_request(
            Problem("bad-games", "`games` must be a list of up to {max} ids", {{"max", max_games_looked_at}}));
    return {games.get<std::vector<std::string>>()};
}

request::Say say_in(const Fields& fields) {
    std::vector<std::string_view> keys;
    keys.reserve(phrases.size());
    for (const auto& [key, words] : phrases) keys.push_back(key);
    return {fields.one_of("phrase", keys)};
}

request::Any body_in(json object) {
    const Fields fields(object);
    const std::string type = fields.text("type");
    if (type == "move") return request::Play{fields.number("turn"), fields.text("move")};
    if (type == "ping") return request::Ping{};
    if (type == "create") return create_in(fields);
    if (type == "open")
        return request::Open{fields.text("game"), fields.has("secret") ? hash_of_secret(secret_in(fields)) : "",
                             fields.has("after") ? fields.number("after") : 0};
    if (type == "join") return request::Join{fields.text("game"), sitter_in(fields)};
    if (type == "claim") return request::Claim{fields.text("game"), hash_of_secret(secret_in(fields))};
    if (type == "decline") return request::Decline{fields.text("game")};
    if (type == "lobby") return request::Lobby{};
    if (type == "look") return look_in(fields);
    if (type == "offer") return offer_in(fields);
    if (type == "answer") return request::Answer{fields.number("offer"), fields.flag("accept")};
    if (type == "resign") return request::Resign{};
    if (type == "cancel") return request::Cancel{};
    if (type == "say") return say_in(fields);
    if (type == "give-time") return request::GiveTime{};
    return request::Other{type, std::make_shared<const json>(std::move(object))};
}

}  // namespace

Request parse_request(std::string_view text, int max_nesting) {
    Ref ref;
    try {
        json object = parse_object(text, max_nesting);
        const Fields fields(object);
        if (fields.has("ref")) ref = fields.whole("ref", 0, max_ref);
        return {ref, body_in(std::move(object))};
    } catch (const Refused& refused) {
        return {ref, refused};
    }
}

}  // namespace cathedral::server
