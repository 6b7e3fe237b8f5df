#include "server/storage/event_rows.hpp"

#include "notation/moves.hpp"

namespace cathedral::server {

namespace {

// The columns that only some kinds of event have.
struct EventColumns {
    std::optional<int> turn;
    std::optional<std::string_view> move;
    std::optional<std::string_view> what;
    std::optional<int> moves;
    std::optional<bool> refunded;
    std::optional<std::string_view> ending;
    std::optional<std::string_view> winner;
    std::optional<std::string_view> next;
    std::optional<std::int64_t> seconds;
};

std::optional<std::string_view> colour_column(std::optional<Colour> colour) {
    return colour ? std::optional(name_of(*colour)) : std::nullopt;
}

EventColumns columns_of(const Event& event) {
    if (const auto* moved = event.as<event::Moved>()) return {.turn = moved->turn, .move = moved->move};
    if (const auto* offered = event.as<event::Offered>()) return {.what = name_of(offered->what)};
    if (const auto* back = event.as<event::TookBack>())
        return {.turn = back->turn, .moves = back->moves, .refunded = back->refunded};
    if (const auto* ended = event.as<event::Ended>())
        return {.ending = name_of(ended->ending), .winner = colour_column(ended->winner)};
    if (const auto* rematched = event.as<event::Rematched>()) return {.next = rematched->next};
    if (const auto* given = event.as<event::TimeGiven>()) return {.seconds = given->time.count()};
    return {};
}

event::Any event_body_in(const BoundStatement& row) {
    const std::string kind = row["kind"].getString();
    const auto by = [&row] { return parse_colour(row["colour"].getString()); };
    if (kind == "move") return event::Moved{.by = by(), .turn = row["turn"].getInt(), .move = row["move"].getString()};
    if (kind == "seated") return event::Seated{by()};
    if (kind == "round") return event::RoundBegan{};
    if (kind == "offer") return event::Offered{by(), offer_kind_named(row["what"].getString()).value()};
    if (kind == "declined") return event::Declined{by()};
    if (kind == "takeback")
        return event::TookBack{by(), row["turn"].getInt(), row["moves"].getInt(), row["refunded"].getInt() != 0};
    if (kind == "end") {
        const auto winner = row.text("winner");
        return event::Ended{ending_named(row["ending"].getString()).value(),
                            winner ? std::optional(parse_colour(*winner)) : std::nullopt};
    }
    if (kind == "rematch") return event::Rematched{row["next"].getString()};
    if (kind == "time-given") return event::TimeGiven{by(), std::chrono::seconds(row["seconds"].getInt())};
    throw std::runtime_error("an event is of no known kind");
}

}  // namespace

void insert_event(Sql& sql, std::int64_t game_key, const Event& event) {
    const auto [turn, move, what, moves, refunded, ending, winner, next, seconds] = columns_of(event);
    sql.run(R"(
        INSERT INTO events (game, number, uptime_ms, kind, colour, turn, move, what, moves, refunded, ending, winner,
            next, seconds)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
            game_key, event.number, event.at.count(), event.kind(), colour_column(event.by()), turn, move, what, moves,
            refunded, ending, winner, next, seconds);
}

Event event_in(const BoundStatement& row) {
    return {event_body_in(row), Millis(row["uptime_ms"].getInt64()), row["number"].getInt()};
}

}  // namespace cathedral::server
