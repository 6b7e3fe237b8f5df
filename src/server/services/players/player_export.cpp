#include "server/services/players/player_export.hpp"

#include <utility>

#include "server/services/players/player_pages.hpp"
#include "server/storage/game_record.hpp"
#include "server/storage/game_rows.hpp"

namespace cathedral::server {

namespace {

// Null for a damaged game, which must not cost the player the others.
Json exported_sgf(Sql& sql, std::int64_t game_key) try {
    return to_string(stored_record(sql, game_key));
} catch (const Refused& refused) {
    if (!is_damaged_game(refused)) throw;
    return {};
}

// One JSON object, in pieces.
class PlayerExport {
public:
    explicit PlayerExport(Identity player) : player_(std::move(player)) {}

    // With the first page of finished games too, so that one which ends meanwhile comes just once.
    void read_start(Sql& sql) {
        piece_ = text_of(head(sql));
        piece_.pop_back();
        piece_ += R"(,"games":[)";
        add_games(sql, unfinished_games(sql, player_.key));
        read_page(sql);
    }

    void read_page(Sql& sql) {
        const auto page = finished_games(sql, player_.key, true, next_.value());
        add_games(sql, page.entries);
        next_ = page.next;
        if (!next_) piece_ += "\n]}\n";
    }

    bool has_more() const { return next_.has_value(); }

    std::string take_piece() { return std::exchange(piece_, {}); }

private:
    Json head(Sql& sql) const {
        const Profile profile = profile_of(sql, player_.id);
        Json player = json_of(profile.player);
        player.update({{"joined", profile.joined_at},
                       {"deviation", profile.deviation},
                       {"volatility", profile.volatility},
                       {"won", profile.won},
                       {"drawn", profile.drawn},
                       {"lost", profile.lost}});
        Json devices = Json::array();
        for (const Device& device : devices_of(sql, player_.key)) devices.push_back(device_json(device));
        Json entries = Json::array();
        for (const auto& [id, name, organiser, entered] : tournament_parts(sql, player_.key))
            entries.push_back({{"id", id}, {"name", name}, {"organiser", organiser}, {"entered", entered}});
        return {{"format", "cathedral-player"},
                {"version", 1},
                {"player", std::move(player)},
                {"devices", std::move(devices)},
                {"tournaments", std::move(entries)}};
    }

    void add_games(Sql& sql, const std::vector<ListedGame>& games) {
        for (const ListedGame& game : games) {
            const Colour seat = game.seats[dark] && game.seats[dark]->key() == player_.key ? dark : light;
            Json entry = listed_game_json(game);
            entry["seat"] = name_of(seat);
            entry["rating"] = json_of(game.changes)[std::string(name_of(seat))];
            entry["sgf"] = exported_sgf(sql, game.key);
            piece_ += (std::exchange(has_games_, true) ? ",\n" : "\n") + text_of(entry);
        }
    }

    Identity player_;
    std::optional<ListCursor> next_ = ListCursor{};
    bool has_games_ = false;
    std::string piece_;
};

}  // namespace

void answer_export(Club& club, const HttpCall& call) {
    const auto file = std::make_shared<PlayerExport>(call.player());
    call.count_download();
    const auto next_piece = [&club, file](const std::function<void(std::string)>& take) {
        if (!file->has_more()) return take("");
        club.read([file](Sql& sql) { file->read_page(sql); },
                  [file, take](const Refused* failure) {
                      if (failure == nullptr) take(file->take_piece());
                  });
    };
    club.read([file](Sql& sql) { file->read_start(sql); }, call.then([call, file, next_piece] {
        call.download("cathedral-player-" + call.player().id + ".json", "application/json", file->take_piece(),
                      next_piece);
    }));
}

}  // namespace cathedral::server
