#include "server/protocol/messages.hpp"

#include <cassert>
#include <nlohmann/json.hpp>

namespace cathedral::server::message {

namespace {

using Json = nlohmann::ordered_json;

// A reason may quote part of a character.
std::string text_of(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json colour_of(std::optional<Colour> colour) { return colour ? Json(name_of(*colour)) : Json(); }

Json json_of(const Problem& problem) {
    Json arguments = Json::object();
    for (const auto& [name, value] : problem.arguments()) {
        Json& entry = arguments[std::string(name)];
        if (const auto* number = std::get_if<std::int64_t>(&value))
            entry = *number;
        else if (const auto* text = std::get_if<std::string>(&value))
            entry = *text;
        else
            entry = json_of(*std::get<std::shared_ptr<const Problem>>(value));
    }
    return {{"code", problem.code()}, {"arguments", std::move(arguments)}};
}

Json reply(std::string_view type, const Ref& ref) {
    Json value{{"type", type}};
    if (ref) value["ref"] = *ref;
    return value;
}

std::string ok_with(const Ref& ref, const Json& fields) {
    Json value = reply("ok", ref);
    value.update(fields);
    return text_of(value);
}

std::string with_challenges(std::string object, const std::string& list) {
    assert(object.ends_with('}') && list.starts_with('['));
    return object.insert(object.size() - 1, R"(,"challenges":)" + list);
}

Json terms_of(const Game& game) {
    const auto& [rules, clock, previews, listed] = game.terms();
    return {{"id", game.id()},
            {"rules", to_string(rules)},
            {"clock",
             clock ? Json{{"seconds", clock->each_round.count()}, {"increment", clock->increment.count()}} : Json()},
            {"previews", previews},
            {"listed", listed}};
}

Json summaries_of(std::span<const Game* const> games) {
    Json list = Json::array();
    for (const Game* game : games) {
        Json summary = terms_of(*game);
        for (const Colour colour : both_colours)
            summary["names"][std::string(name_of(colour))] =
                game->seat(colour) ? Json(game->seat(colour)->name) : Json();
        summary["status"] = game->is_over() ? "over" : game->is_full() ? "playing" : "waiting";
        summary["to_move"] = colour_of(game->to_move());
        summary["winner"] = colour_of(game->match().winner());
        summary["next"] = game->has_rematch() ? Json(game->events().back().text) : Json();
        list.push_back(std::move(summary));
    }
    return list;
}

Json clocks_of(const Game& game, Moment moment) {
    if (!game.clocks()) return {};
    const Clocks& both = *game.clocks();
    return {{"dark", both.left(dark, moment.now).count()},
            {"light", both.left(light, moment.now).count()},
            {"running", moment.paused ? Json() : colour_of(both.running())},
            {"delay", (both.delay(moment.now) + (both.running() ? moment.grace : Millis::zero())).count()}};
}

Json presence_of(const Presence& presence) {
    return {
        {"dark", presence.devices[dark] > 0}, {"light", presence.devices[light] > 0}, {"watchers", presence.watchers}};
}

Json event_of(const Event& event) {
    Json value{{"number", event.number}, {"kind", name_of(event.kind)}};
    if (event.kind == EventKind::end)
        value["winner"] = colour_of(event.by);
    else if (event.by)
        value["by"] = colour_of(event.by);
    if (event.turn > 0) value["turn"] = event.turn;
    switch (event.kind) {
        case EventKind::seated:
            value["name"] = event.text;
            break;
        case EventKind::move:
            value["move"] = event.text;
            if (event.left) value["left"] = event.left->count();
            break;
        case EventKind::offer:
            value["what"] = event.text;
            break;
        case EventKind::takeback:
            value["moves"] = event.moves;
            break;
        case EventKind::end:
            value["reason"] = event.text;
            break;
        case EventKind::rematch:
            value["next"] = event.text;
            break;
        case EventKind::round:
        case EventKind::declined:
            break;
    }
    return value;
}

}  // namespace

std::string info(bool local_only, bool wsl_nat, std::span<const std::string> addresses, const std::string& url) {
    Json value{{"protocol", protocol_version}, {"local_only", local_only}, {"addresses", addresses}};
    if (wsl_nat) value["wsl_nat"] = true;
    if (!url.empty()) value["url"] = url;
    for (const auto& [key, words] : phrases) value["phrases"][std::string(key)] = words;
    return text_of(value) + "\n";
}

std::string hello(std::string_view run) {
    return text_of({{"type", "hello"}, {"protocol", protocol_version}, {"run", run}});
}

std::string ok(const Ref& ref) { return text_of(reply("ok", ref)); }

std::string move_ok(const Ref& ref, int number) { return ok_with(ref, {{"number", number}}); }

std::string game_ok(const Ref& ref, const Game& game, std::optional<Colour> seat, int after, const Presence& presence,
                    Moment moment) {
    assert(game.exists() && after >= 0);
    if (after > game.events().back().number) after = 0;
    Json events = Json::array();
    for (const Event& each : std::span(game.events()).subspan(static_cast<std::size_t>(after)))
        events.push_back(event_of(each));
    return ok_with(ref, {{"game", terms_of(game)},
                         {"seat", colour_of(seat)},
                         {"after", after},
                         {"events", std::move(events)},
                         {"clocks", clocks_of(game, moment)},
                         {"present", presence_of(presence)}});
}

std::string look_ok(const Ref& ref, std::span<const Game* const> games) {
    return ok_with(ref, {{"games", summaries_of(games)}});
}

std::string error(const Ref& ref, const Refused& refused) {
    Json value = reply("error", ref);
    value["code"] = refused.code();
    value["message"] = refused.what();
    value["problem"] = json_of(refused.problem());
    return text_of(value);
}

std::string event(const Game& game, const Event& event, Moment moment) {
    return text_of(
        {{"type", "event"}, {"game", game.id()}, {"event", event_of(event)}, {"clocks", clocks_of(game, moment)}});
}

std::string present(const Game& game, const Presence& presence) {
    return text_of({{"type", "present"}, {"game", game.id()}, {"present", presence_of(presence)}});
}

std::string said(const Game& game, Colour by, std::string_view phrase) {
    return text_of({{"type", "said"}, {"game", game.id()}, {"by", colour_of(by)}, {"phrase", phrase}});
}

std::string clocks(const Game& game, Moment moment) {
    return text_of({{"type", "clocks"}, {"game", game.id()}, {"clocks", clocks_of(game, moment)}});
}

std::string expired(const Game& game) { return text_of({{"type", "expired"}, {"game", game.id()}}); }

std::string challenge_list(std::span<const Game* const> games) { return text_of(summaries_of(games)); }

std::string lobby_ok(const Ref& ref, const std::string& list) { return with_challenges(ok(ref), list); }

std::string challenges(const std::string& list) { return with_challenges(text_of({{"type", "challenges"}}), list); }

}  // namespace cathedral::server::message
