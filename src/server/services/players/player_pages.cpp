#include "server/services/players/player_pages.hpp"

#include <algorithm>
#include <sstream>

#include "server/storage/game_rows.hpp"

namespace cathedral::server {

namespace {

constexpr int max_history_points = 200;

ListCursor list_cursor_in(const Fields& fields) {
    ListCursor cursor;
    if (!fields.has("after")) return cursor;
    constexpr int max_passed = 1'000'000'000;
    std::istringstream text(fields.text("after"));
    text >> cursor.order >> cursor.key >> cursor.passed;
    if (text.fail() || !text.eof() || cursor.passed < 0 || cursor.passed > max_passed) throw bad_cursor();
    return cursor;
}

Json list_cursor_json(const std::optional<ListCursor>& cursor) {
    if (!cursor) return {};
    return std::to_string(cursor->order) + " " + std::to_string(cursor->key) + " " + std::to_string(cursor->passed);
}

Json profile_page(Sql& sql, const std::string& id) {
    const Profile profile = profile_of(sql, id);
    Json history = Json::array();
    for (const auto& [at, rating] : rating_history(sql, profile, max_history_points))
        history.push_back({{"at", at}, {"rating", rating}});
    return {{"player", json_of(profile.player)},
            {"joined", profile.joined_at},
            {"won", profile.won},
            {"drawn", profile.drawn},
            {"lost", profile.lost},
            {"history", std::move(history)}};
}

Json games_page(Sql& sql, const std::string& id, bool is_own, const ListCursor& after) {
    const auto page = finished_games(sql, profile_of(sql, id).player.key, is_own, after);
    Json games = Json::array();
    for (const ListedGame& game : page.entries) games.push_back(listed_game_json(game));
    return {{"games", std::move(games)}, {"next", list_cursor_json(page.next)}};
}

Json leaderboard_page(Sql& sql, const ListCursor& after) {
    const auto page = leaderboard(sql, after);
    Json players = Json::array();
    int rank = after.passed;
    for (const Profile& profile : page.entries) {
        players.push_back(json_of(profile.player));
        players.back().update({{"rank", ++rank}, {"games", profile.rated_games}});
    }
    return {{"players", std::move(players)}, {"next", list_cursor_json(page.next)}};
}

// Null for a damaged game.
Json stored_board(Sql& sql, const std::string& id, Moment moment) try {
    const Game game = load_game(sql, id).value();
    moment.now = std::max(moment.now, game.events().back().at);  // A move may have come since the request.
    return board_of(game, moment);
} catch (const Refused&) {
    return {};
}

Json watch_page(Sql& sql, const ListCursor& after, Moment moment) {
    const auto page = games_to_watch(sql, after);
    Json games = Json::array();
    for (const ListedGame& game : page.entries) {
        Json entry = listed_game_json(game);
        entry["board"] = stored_board(sql, game.id, moment);
        if (!entry["board"].is_null()) games.push_back(std::move(entry));
    }
    return {{"games", std::move(games)}, {"next", list_cursor_json(page.next)}};
}

}  // namespace

bool answer_with_page(Club& club, const Call& call, std::string_view type, const Fields& fields) {
    std::function<Json(Sql&)> page;
    if (type == "profile") {
        page = [id = fields.text("player")](Sql& sql) { return profile_page(sql, id); };
    } else if (type == "games") {
        const std::string id = fields.text("player");
        const bool is_own = call.client->player && call.client->player->id == id;
        page = [id, is_own, after = list_cursor_in(fields)](Sql& sql) { return games_page(sql, id, is_own, after); };
    } else if (type == "leaderboard") {
        page = [after = list_cursor_in(fields)](Sql& sql) { return leaderboard_page(sql, after); };
    } else if (type == "watch-list") {
        page = [after = list_cursor_in(fields), moment = club.moment()](Sql& sql) {
            return watch_page(sql, after, moment);
        };
    } else {
        return false;
    }
    club.reply_after_read(call, std::move(page));
    return true;
}

Json listed_game_json(const ListedGame& game) {
    Json names;
    Json players;
    Json changes;
    for (const Colour colour : both_colours) {
        const std::string side(name_of(colour));
        const std::optional<Holder>& seat = game.seats[colour];
        names[side] = seat ? Json(seat->name) : Json();
        players[side] = seat ? json_of(seat->player) : Json();
        if (game.changes) changes[side] = (*game.changes)[colour].after - (*game.changes)[colour].before;
    }
    Json entry = listed_terms_of(game.id, game.terms);
    entry.update({{"names", std::move(names)},
                  {"players", std::move(players)},
                  {"status", game.status},
                  {"winner", or_null(game.winner)},
                  {"ending", or_null(game.ending)},
                  {"at", game.at},
                  {"changes", std::move(changes)}});
    return entry;
}

Json device_json(const Device& device) {
    return {{"id", device.id}, {"label", device.label}, {"added", device.added_at}, {"seen", device.seen_at}};
}

}  // namespace cathedral::server
