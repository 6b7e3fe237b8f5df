#include "server/services/hub.hpp"

#include <utility>

#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"

namespace cathedral::server {

namespace {

constexpr auto time_between_lobby_updates = std::chrono::milliseconds(400);

Colour seat_of(const Client& client) {
    if (client.room == nullptr) throw Refused(Code::no_game, Problem("no-game-open", "open a game first"));
    if (!client.seat) throw Refused(Code::no_seat, Problem("watching", "you are watching this game"));
    return *client.seat;
}

void count_new_game(Client& client) {
    if (!client.may_start_game())
        throw Refused(Code::limit,
                      Problem("too-many-games", "too many games were started from your address; try again later"));
    client.is_starting_game = true;
}

}  // namespace

Hub::Hub(const std::filesystem::path& database, const Settings& settings, Post post, Metrics& metrics)
    : settings_(settings),
      metrics_(metrics),
      hello_(share(message::hello(random_id()))),
      rooms_(database, settings, std::move(post), metrics) {}

void Hub::enter(const std::shared_ptr<Client>& client) {
    clients_.emplace(client.get(), client);
    metrics_.sockets = clients_.size();
    client->send(hello_);
}

void Hub::leave(Client& client) {
    unfollow(client);
    clients_.erase(&client);
    metrics_.sockets = clients_.size();
}

void Hub::receive(const std::shared_ptr<Client>& client, std::string_view text) {
    if (stopping_) return;
    const Request request = parse_request(text, settings_.max_nesting);
    const Call call{client, request.ref};
    try {
        std::visit([&, this](const auto& body) { this->handle(call, body); }, request.body);
    } catch (const Refused& refused) {
        refuse(call, refused);
    }
}

void Hub::tick() {
    if (!stopping_) {
        rooms_.tick();
        if (!lobby_.empty() && Uptime::Clock::now() >= next_lobby_update_) update_lobby();
    } else if (!rooms_.is_writing()) {
        for (const auto& [key, client] : clients_) client->disconnect();
    }
}

void Hub::stop() {
    stopping_ = true;
    rooms_.stop();
}

void Hub::handle(const Call& call, const Refused& unreadable) { refuse(call, unreadable); }

void Hub::handle(const Call& call, const request::Create& create) {
    // With a random colour, the rules name the creator's handicaps as Dark's.
    const Colour colour = create.colour.value_or(random_bit() ? dark : light);
    Terms terms = create.terms;
    if (!create.colour && colour == light) terms.rules = with_colours_swapped(terms.rules);
    Room& room = rooms_.find_or_create(create.game, terms);
    const auto edit = [&room, create, call, colour, rules = terms.rules](Referee& referee) {
        if (room.game.exists()) return;
        count_new_game(*call.client);
        // The room has the other draw's rules if an earlier try was still being written, and then failed.
        const bool was_drawn_otherwise = !create.colour && room.game.terms().rules != rules;
        referee.seat(create.secret_hash, create.name, was_drawn_otherwise ? opponent(colour) : colour);
    };
    rooms_.change(room, edit,
                  on_success(call, [this, call, &room, create] { follow(call, room, create.secret_hash, 0); }));
}

void Hub::handle(const Call& call, const request::Open& open) {
    follow(call, room_of(open.game), open.secret_hash, open.after);
}

void Hub::handle(const Call& call, const request::Join& join) {
    Room& room = room_of(join.game);
    const auto edit = [join](Referee& referee) { referee.seat(join.secret_hash, join.name); };
    rooms_.change(room, edit, on_success(call, [this, call, &room, join] { follow(call, room, join.secret_hash, 0); }));
}

void Hub::handle(const Call& call, const request::Lobby& /*lobby*/) {
    unfollow(*call.client);
    const std::string& challenges = rooms_.challenge_list();
    // The list may change back before the next update, and this client would never hear of that.
    if (challenges != challenges_sent_) challenges_sent_ = lobby_.empty() ? challenges : "";
    if (clients_.contains(call.client.get())) lobby_.insert(call.client.get());
    call.client->reply(message::lobby_ok(call.ref, challenges));
}

void Hub::handle(const Call& call, const request::Look& look) {
    std::vector<const Game*> games;
    for (const std::string& id : look.games) {
        try {
            if (const Room* room = rooms_.find(id)) games.push_back(&room->game);
        } catch (const Refused&) {
            continue;  // A damaged game is left out.
        }
    }
    call.client->reply(message::look_ok(call.ref, games));
}

void Hub::handle(const Call& call, const request::Play& play) {
    const Colour seat = seat_of(*call.client);
    const auto number = std::make_shared<int>();
    const auto edit = [seat, play, number](Referee& referee) { *number = referee.move(seat, play.turn, play.move); };
    rooms_.change(*call.client->room, edit,
                  on_success(call, [call, number] { call.client->reply(message::move_ok(call.ref, *number)); }));
}

void Hub::handle(const Call& call, const request::Offer& offer) {
    act(call, [offer](Referee& referee, Colour seat) { referee.offer(seat, offer.what); });
}

void Hub::handle(const Call& call, const request::Answer& answer) {
    act(call, [answer](Referee& referee, Colour seat) { referee.answer(seat, answer.offer, answer.accept); });
}

void Hub::handle(const Call& call, const request::Resign& /*resign*/) {
    act(call, [](Referee& referee, Colour seat) { referee.resign(seat); });
}

void Hub::handle(const Call& call, const request::Cancel& /*cancel*/) {
    act(call, [](Referee& referee, Colour /*seat*/) { referee.cancel(); });
}

void Hub::handle(const Call& call, const request::Say& say) {
    const Colour seat = seat_of(*call.client);
    Room& room = *call.client->room;
    if (!room.may_say_phrase(seat))
        throw Refused(Code::limit, Problem("too-many-phrases", "wait a moment before you say more"));
    room.broadcast(message::said(room.game, seat, say.phrase));
    call.client->reply(message::ok(call.ref));
}

void Hub::handle(const Call& call, const request::Ping& /*ping*/) { call.client->reply(message::ok(call.ref)); }

void Hub::act(const Call& call, const std::function<void(Referee&, Colour)>& action) {
    const Colour seat = seat_of(*call.client);
    const auto edit = [call, seat, action](Referee& referee) {
        action(referee, seat);
        if (referee.rematch()) count_new_game(*call.client);
    };
    rooms_.change(*call.client->room, edit, on_success(call, [call] { call.client->reply(message::ok(call.ref)); }));
}

Completion Hub::on_success(const Call& call, std::function<void()> then) {
    return [this, call, then = std::move(then)](const Refused* failure) {
        if (std::exchange(call.client->is_starting_game, false) && failure != nullptr) call.client->refund_game();
        failure == nullptr ? then() : refuse(call, *failure);
    };
}

// The message stays out of the log, as it may quote what was sent.
void Hub::refuse(const Call& call, const Refused& refused) {
    const Client& client = *call.client;
    metrics_.refusals.count(refused.code());
    log_event("refused", {{"code", std::string(refused.code())},
                          {"game", client.room == nullptr ? "" : log_tag_of(client.room->game.id())},
                          {"address", client.address}});
    call.client->reply(message::error(call.ref, refused));
}

Room& Hub::room_of(const std::string& id) {
    Room* room = rooms_.find(id);
    if (room == nullptr)
        throw Refused(Code::no_game,
                      Problem("no-such-game", "there is no such game; one that is never played expires"));
    return *room;
}

void Hub::follow(const Call& call, Room& room, const std::string& secret_hash, int after) {
    Client& client = *call.client;
    if (!clients_.contains(&client)) return;  // It left during the write.
    const std::optional<Colour> seat = room.game.seat_of(secret_hash);
    if (client.room != &room || client.seat != seat) {
        unfollow(client);
        rooms_.follow(room, client, seat);
    }
    client.reply(message::game_ok(call.ref, room.game, seat, after, room.presence(), rooms_.moment()));
}

void Hub::unfollow(Client& client) {
    lobby_.erase(&client);
    rooms_.unfollow(client);
}

void Hub::update_lobby() {
    next_lobby_update_ = Uptime::Clock::now() + time_between_lobby_updates;
    if (rooms_.challenge_list() == challenges_sent_) return;
    challenges_sent_ = rooms_.challenge_list();
    const SharedText shared = share(message::challenges(challenges_sent_));
    for (Client* client : lobby_) client->send(shared);
}

}  // namespace cathedral::server
