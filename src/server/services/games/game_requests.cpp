#include "server/services/games/game_requests.hpp"

#include <utility>

#include "server/game/secrets.hpp"
#include "server/storage/player_cards.hpp"

namespace cathedral::server {

namespace {

constexpr auto time_between_lobby_updates = std::chrono::milliseconds(400);

Colour own_seat_of(const Client& client) {
    if (client.room == nullptr) throw Refused(Code::no_game, Problem("no-game-open", "open a game first"));
    if (!client.seat) throw Refused(Code::no_seat, Problem("watching", "you are watching this game"));
    return *client.seat;
}

void count_new_game(Client& client) {
    if (!client.may_create(Quota::game)) throw too_many_games();
    client.is_starting_game = true;
}

// As Call::then, and a game that was not started after all is not counted.
Completion on_success(const Call& call, std::function<void()> next) {
    return [client = call.client, done = call.then(std::move(next))](const Refused* failure) {
        if (std::exchange(client->is_starting_game, false) && failure != nullptr) client->refund(Quota::game);
        done(failure);
    };
}

}  // namespace

void GameRequests::handle(const Call& call, const request::Create& create) {
    // With a random colour, the rules name the creator's handicaps as Dark's.
    const Colour colour = create.colour.value_or(random_bit() ? dark : light);
    Terms terms = create.terms;
    if (!create.colour && colour == light) terms.rules = with_colours_swapped(terms.rules);
    const Holder holder = holder_for(call, create.sitter);
    if (create.opponent) terms.opponent = opponent_of(holder, *create.opponent);
    Room& room = rooms_.find_or_create(create.game, terms);
    const auto edit = [&room, create, call, holder, colour, rules = terms.rules](Referee& referee) {
        if (room.game.exists()) return;
        count_new_game(*call.client);
        // The room has the other draw's rules if an earlier try was still being written, and then failed.
        const bool was_drawn_otherwise = !create.colour && room.game.terms().rules != rules;
        referee.seat(holder, was_drawn_otherwise ? opponent(colour) : colour);
    };
    rooms_.change(room, edit,
                  on_success(call, [this, call, &room, holder] { follow(call, room, holder.secret_hash, 0); }));
}

void GameRequests::handle(const Call& call, const request::Open& open) {
    follow(call, room_of(open.game), open.secret_hash, open.after);
}

void GameRequests::handle(const Call& call, const request::Join& join) {
    Room& room = room_of(join.game);
    const Holder holder = holder_for(call, join.sitter);
    const auto edit = [holder](Referee& referee) { referee.seat(holder); };
    rooms_.change(room, edit, call.then([this, call, &room, holder] { follow(call, room, holder.secret_hash, 0); }));
}

void GameRequests::handle(const Call& call, const request::Claim& claim) {
    const auto edit = [claim, player = club_.card_of_caller(call)](Referee& referee) {
        referee.claim(claim.secret_hash, player);
    };
    rooms_.change(room_of(claim.game), edit, call.then_ok());
}

void GameRequests::handle(const Call& call, const request::Decline& decline) {
    const auto edit = [player = call.player().key](Referee& referee) { referee.decline(player); };
    rooms_.change(room_of(decline.game), edit, call.then_ok());
}

void GameRequests::handle(const Call& call, const request::Lobby& /*lobby*/) {
    unfollow(*call.client);
    const std::string& challenges = rooms_.challenge_list();
    // The list may change back before the next update, and this client would never hear of that.
    if (challenges != challenges_sent_) challenges_sent_ = lobby_.empty() ? challenges : "";
    if (club_.connections.contains(*call.client)) lobby_.insert(call.client.get());
    call.client->reply(message::lobby_ok(call.ref, challenges));
}

void GameRequests::handle(const Call& call, const request::Look& look) {
    std::vector<const Game*> games;
    for (const std::string& id : look.games)
        if (const Room* room = rooms_.find_undamaged(id)) games.push_back(&room->game);
    call.client->reply(message::look_ok(call.ref, games));
}

void GameRequests::handle(const Call& call, const request::Play& play) {
    const Colour seat = own_seat_of(*call.client);
    const auto number = std::make_shared<int>();
    const auto edit = [seat, play, number](Referee& referee) { *number = referee.move(seat, play.turn, play.move); };
    rooms_.change(*call.client->room, edit,
                  call.then([call, number] { call.client->reply(message::move_ok(call.ref, *number)); }));
}

void GameRequests::handle(const Call& call, const request::Offer& offer) {
    act(call, [offer](Referee& referee, Colour seat) { referee.offer(seat, offer.what); });
}

void GameRequests::handle(const Call& call, const request::Answer& answer) {
    act(call, [answer](Referee& referee, Colour seat) { referee.answer(seat, answer.offer, answer.accept); });
}

void GameRequests::handle(const Call& call, const request::Resign& /*resign*/) {
    act(call, [](Referee& referee, Colour seat) { referee.resign(seat); });
}

void GameRequests::handle(const Call& call, const request::Cancel& /*cancel*/) {
    act(call, [](Referee& referee, Colour /*seat*/) { referee.cancel(); });
}

void GameRequests::handle(const Call& call, const request::GiveTime& /*give*/) {
    act(call, [](Referee& referee, Colour seat) { referee.give_time(seat); });
}

void GameRequests::handle(const Call& call, const request::Say& say) {
    const Colour seat = own_seat_of(*call.client);
    Room& room = *call.client->room;
    if (!room.may_say_phrase(seat))
        throw Refused(Code::limit, Problem("too-many-phrases", "wait a moment before you say more"));
    room.broadcast(message::said(room.game, seat, say.phrase));
    call.ok();
}

void GameRequests::handle(const Call& call, const request::Ping& /*ping*/) { call.ok(); }

void GameRequests::act(const Call& call, const std::function<void(Referee&, Colour)>& action) {
    const Colour seat = own_seat_of(*call.client);
    const auto edit = [call, seat, action](Referee& referee) {
        action(referee, seat);
        if (referee.rematch()) count_new_game(*call.client);
    };
    rooms_.change(*call.client->room, edit, on_success(call, [call] { call.ok(); }));
}

Holder GameRequests::holder_for(const Call& call, const request::Sitter& sitter) {
    if (sitter.as_player) return Holder::of(club_.card_of_caller(call));
    return {.name = sitter.name, .secret_hash = sitter.secret_hash};
}

PlayerCard GameRequests::opponent_of(const Holder& challenger, const std::string& id) {
    const std::optional<PlayerCard> player = find_player(club_.sql(), id);
    if (!player) throw no_such_player();
    if (challenger.key() == player->key) throw own_opponent();
    if (!challenger.player && !player->bot) throw signed_out();
    return *player;
}

Room& GameRequests::room_of(const std::string& id) {
    Room* room = rooms_.find(id);
    if (room == nullptr)
        throw Refused(Code::no_game,
                      Problem("no-such-game", "there is no such game; one that is never played expires"));
    return *room;
}

void GameRequests::follow(const Call& call, Room& room, const std::string& secret_hash, int after) {
    Client& client = *call.client;
    if (!club_.connections.contains(client)) return;  // It left during the write.
    std::optional<Colour> seat = room.game.seat_of(secret_hash);
    if (!seat && client.player) seat = room.game.seat_of(client.player->key);
    if (client.room != &room || client.seat != seat) {
        unfollow(client);
        rooms_.follow(room, client, seat);
    }
    client.reply(message::game_ok(call.ref, room.game, seat, after, room.presence(), rooms_.moment()));
}

void GameRequests::unfollow(Client& client) {
    lobby_.erase(&client);
    rooms_.unfollow(client);
}

void GameRequests::tick() {
    if (lobby_.empty() || Uptime::Clock::now() < next_lobby_update_) return;
    next_lobby_update_ = Uptime::Clock::now() + time_between_lobby_updates;
    if (rooms_.challenge_list() == challenges_sent_) return;
    challenges_sent_ = rooms_.challenge_list();
    const SharedText shared = share(message::challenges(challenges_sent_));
    for (Client* client : lobby_) client->send(shared);
}

}  // namespace cathedral::server
