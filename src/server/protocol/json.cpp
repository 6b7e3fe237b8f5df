#include "server/protocol/json.hpp"

#include "notation/moves.hpp"
#include "notation/position_string.hpp"

namespace cathedral::server {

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

std::string ok_with(const Ref& ref, const Json& fields) {
    Json value{{"type", "ok"}};
    if (ref) value["ref"] = *ref;
    if (!fields.is_null()) value.update(fields);
    return text_of(value);
}

Json json_of(const PlayerCard& player) {
    return {{"id", player.id},
            {"name", player.name},
            {"rating", player.rating},
            {"provisional", player.provisional},
            {"bot", player.bot}};
}

Json json_of(const std::optional<PlayerCard>& player) { return player ? json_of(*player) : Json(); }

Json json_of(const std::optional<TimeControl>& clock) {
    return clock ? Json{{"seconds", clock->each_round.count()}, {"increment", clock->increment.count()}} : Json();
}

Json json_of(const std::optional<RatingChanges>& changes) {
    Json both;
    if (!changes) return both;
    for (const Colour colour : both_colours)
        both[std::string(name_of(colour))] = {{"before", (*changes)[colour].before},
                                              {"after", (*changes)[colour].after}};
    return both;
}

Json listed_terms_of(const std::string& id, const Terms& terms) {
    return {{"id", id},
            {"rules", to_string(terms.rules)},
            {"clock", json_of(terms.clock)},
            {"days", or_null(terms.days)},
            {"rated", terms.rated},
            {"public", terms.is_public},
            {"tournament", or_null(terms.tournament)}};
}

Json terms_of(const Game& game) {
    Json all = listed_terms_of(game.id(), game.terms());
    all["previews"] = game.terms().previews;
    all["listed"] = game.terms().listed;
    all["opponent"] = json_of(game.terms().opponent);
    all["players"] = {{"dark", json_of(game.player(dark))}, {"light", json_of(game.player(light))}};
    return all;
}

Json summary_of(const Game& game) {
    Json summary = terms_of(game);
    for (const Colour colour : both_colours)
        summary["names"][std::string(name_of(colour))] =
            game.seat(colour) ? Json(game.seat(colour)->holder.name) : Json();
    const std::optional<Result> result = game.match().result();
    summary["status"] = name_of(game.status());
    summary["to_move"] = colour_of(game.to_move());
    summary["winner"] = colour_of(game.match().winner());
    summary["ending"] = result ? Json(name_of(result->ending)) : Json();
    summary["next"] = game.rematch() != nullptr ? Json(game.rematch()->next) : Json();
    return summary;
}

Json clocks_of(const Game& game, Moment moment) {
    if (!game.clocks()) return {};
    const Clocks& both = *game.clocks();
    const std::optional<Millis> start = game.start_deadline(moment.min_start_wait);
    return {
        {"dark", both.left(dark, moment.now).count()},
        {"light", both.left(light, moment.now).count()},
        {"running", moment.paused ? Json() : colour_of(both.running())},
        {"delay", (both.delay(moment.now) + (both.running() ? moment.grace : Millis::zero())).count()},
        {"first_move", start ? Json((std::max(*start - moment.now, Millis::zero()) + moment.grace).count()) : Json()}};
}

Json board_of(const Game& game, Moment moment) {
    const Match& match = game.match();
    const auto& turns = match.round().turns();
    return {{"game", game.id()},
            {"rules", to_string(match.rules())},
            {"position", to_position_string(match.position())},
            {"round", match.rounds().size()},
            {"last", turns.empty() ? Json() : Json(to_string(turns.back()))},
            {"totals", {{"dark", match.total(dark)}, {"light", match.total(light)}}},
            {"to_move", colour_of(game.to_move())},
            {"clocks", clocks_of(game, moment)}};
}

}  // namespace cathedral::server
