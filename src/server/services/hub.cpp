#include "server/services/hub.hpp"

#include <utility>

#include "server/game/secrets.hpp"
#include "server/services/games/game_requests.hpp"
#include "server/services/games/my_games.hpp"
#include "server/services/lobby/lobby_service.hpp"
#include "server/services/players/player_service.hpp"
#include "server/services/tournaments/tournament_service.hpp"
#include "server/storage/player_cards.hpp"

namespace cathedral::server {

namespace {

// If the database fails, the connection is still the player's.
std::optional<PlayerCard> card_for_hello(Sql& sql, const std::optional<Identity>& player) try {
    return player ? card_of(sql, player->key) : std::nullopt;
} catch (const SQLite::Exception&) {
    return PlayerCard{.key = player->key, .id = player->id, .name = player->name, .bot = player->bot};
}

}  // namespace

Hub::Hub(const std::filesystem::path& database, const Settings& settings, Post post, Metrics& metrics)
    : run_(random_id()),
      club_(database, settings, std::move(post), metrics),
      games_(std::make_unique<GameRequests>(club_)),
      my_games_(std::make_unique<MyGames>(club_)),
      players_(std::make_unique<PlayerService>(club_)),
      tournaments_(std::make_unique<TournamentService>(club_)),
      lobby_(std::make_unique<LobbyService>(club_)) {
    club_.services = {my_games_.get(), players_.get(), tournaments_.get(), lobby_.get()};
}

Hub::~Hub() = default;

void Hub::enter(const std::shared_ptr<Client>& client) {
    club_.connections.add(client);
    club_.metrics.sockets = club_.connections.all().size();
    client->send(share(message::hello(run_, card_for_hello(club_.sql(), client->player))));
    for (Service* service : club_.services) service->enter(*client);
}

void Hub::leave(Client& client) {
    const auto found = club_.connections.all().find(&client);
    if (found == club_.connections.all().end()) return;
    const std::shared_ptr<Client> kept = found->second;
    games_->unfollow(*kept);
    club_.connections.remove(*kept);
    club_.metrics.sockets = club_.connections.all().size();
    for (Service* service : club_.services) service->leave(*kept);
}

void Hub::receive(const std::shared_ptr<Client>& client, std::string_view text) {
    if (stopping_) return;
    const Request request = parse_request(text, club_.settings.max_nesting);
    const Call call{client, request.ref, &club_.metrics};
    const auto dispatch = [&, this]<class Body>(const Body& body) {
        if constexpr (std::is_same_v<Body, Refused>)
            call.refuse(body);
        else if constexpr (std::is_same_v<Body, request::Other>)
            offer_to_services(call, body);
        else
            games_->handle(call, body);
    };
    try {
        refuse_on_failure([&] { std::visit(dispatch, request.body); });
    } catch (const Refused& refused) {
        call.refuse(refused);
    }
}

void Hub::offer_to_services(const Call& call, const request::Other& request) {
    for (Service* service : club_.services)
        if (service->answer(call, request.type, Fields(*request.object))) return;
    refuse_request(Problem("unknown-request", "`type` names no request"));
}

void Hub::tick() {
    if (!stopping_) {
        club_.rooms.tick();
        games_->tick();
        for (Service* service : club_.services) service->tick();
    } else if (!is_writing()) {
        for (const auto& [key, client] : club_.connections.all()) client->disconnect();
    }
}

void Hub::stop() {
    stopping_ = true;
    club_.rooms.stop();
}

}  // namespace cathedral::server
