#include "server/protocol/messages.hpp"

#include <cassert>

#include "server/protocol/json.hpp"

namespace cathedral::server::message {

namespace {

Json reply(std::string_view type, const Ref& ref) {
    Json value{{"type", type}};
    if (ref) value["ref"] = *ref;
    return value;
}

std::string with_challenges(std::string object, const std::string& list) {
    assert(object.ends_with('}') && list.starts_with('['));
    return object.insert(object.size() - 1, R"(,"challenges":)" + list);
}

Json summaries_of(std::span<const Game* const> games) {
    Json list = Json::array();
    for (const Game* game : games) list.push_back(summary_of(*game));
    return list;
}

Json presence_of(const Presence& presence) {
    return {
        {"dark", presence.devices[dark] > 0}, {"light", presence.devices[light] > 0}, {"watchers", presence.watchers}};
}

// Adds the fields that only one kind of event has.
struct EventFields {
    const Game& game;
    Json& value;

    void operator()(const event::Seated& seated) const {
        value["name"] = game.seat(seated.by)->holder.name;
        value["player"] = json_of(game.player(seated.by));
    }

    void operator()(const event::Moved& moved) const {
        value["turn"] = moved.turn;
        value["move"] = moved.move;
        if (moved.left) value["left"] = moved.left->count();
    }

    // A client may ignore a kind that it doesn't know, but not a `what`.
    void operator()(const event::Offered& offered) const {
        if (offered.what == OfferKind::draw)
            value["kind"] = "draw-offer";
        else
            value["what"] = name_of(offered.what);
    }

    void operator()(const event::TookBack& took_back) const {
        value["turn"] = took_back.turn;
        value["moves"] = took_back.moves;
    }

    void operator()(const event::Ended& ended) const {
        value["winner"] = colour_of(ended.winner);
        value["reason"] = name_of(ended.ending);
    }

    void operator()(const event::Rematched& rematched) const { value["next"] = rematched.next; }

    void operator()(const event::TimeGiven& given) const { value["seconds"] = given.time.count(); }

    void operator()(const event::RoundBegan& /*began*/) const {}

    void operator()(const event::Declined& /*declined*/) const {}
};

Json event_of(const Game& game, const Event& event) {
    Json value{{"number", event.number}, {"kind", event.kind()}};
    if (event.by()) value["by"] = colour_of(event.by());
    std::visit(EventFields{game, value}, event.body);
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

std::string hello(std::string_view run, const std::optional<PlayerCard>& player) {
    return text_of({{"type", "hello"}, {"protocol", protocol_version}, {"run", run}, {"player", json_of(player)}});
}

std::string ok(const Ref& ref) { return text_of(reply("ok", ref)); }

std::string move_ok(const Ref& ref, int number) { return ok_with(ref, {{"number", number}}); }

std::string game_ok(const Ref& ref, const Game& game, std::optional<Colour> seat, int after, const Presence& presence,
                    Moment moment) {
    assert(game.exists() && after >= 0);
    if (after > game.events().back().number) after = 0;
    Json events = Json::array();
    for (const Event& each : std::span(game.events()).subspan(static_cast<std::size_t>(after)))
        events.push_back(event_of(game, each));
    return ok_with(ref, {{"game", terms_of(game)},
                         {"seat", colour_of(seat)},
                         {"after", after},
                         {"events", std::move(events)},
                         {"clocks", clocks_of(game, moment)},
                         {"present", presence_of(presence)},
                         {"changes", json_of(game.rating_changes())}});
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
    return text_of({{"type", "event"},
                    {"game", game.id()},
                    {"event", event_of(game, event)},
                    {"clocks", clocks_of(game, moment)}});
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

std::string rated(const Game& game) {
    return text_of({{"type", "rated"}, {"game", game.id()}, {"changes", json_of(game.rating_changes())}});
}

std::string expired(const Game& game) { return text_of({{"type", "expired"}, {"game", game.id()}}); }

std::string challenge_list(std::span<const Game* const> games) { return text_of(summaries_of(games)); }

std::string lobby_ok(const Ref& ref, const std::string& list) { return with_challenges(ok(ref), list); }

std::string challenges(const std::string& list) { return with_challenges(text_of({{"type", "challenges"}}), list); }

}  // namespace cathedral::server::message
