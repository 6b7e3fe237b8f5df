#include "server/services/hub.hpp"

#include <utility>

#include "server/log.hpp"
#include "server/secrets.hpp"

namespace cathedral::server {

namespace {

constexpr std::size_t max_challenges = 100;
constexpr auto time_between_lobby_updates = std::chrono::milliseconds(400);

Colour seat_of(const Visitor& visitor) {
    if (visitor.table == nullptr) throw Refused(Code::no_game, "open a game first");
    if (!visitor.seat) throw Refused(Code::no_seat, "you are watching this game");
    return *visitor.seat;
}

void count_new_game(Visitor& visitor) {
    if (!visitor.may_start_game())
        throw Refused(Code::limit, "too many games were started from your address; try again later");
    visitor.is_starting_game = true;
}

}  // namespace

Hub::Hub(const std::filesystem::path& database, const Settings& settings, Post post, Metrics& metrics)
    : settings_(settings),
      metrics_(metrics),
      hello_(share(message::hello(random_id()))),
      tables_(database, std::chrono::seconds(settings.expire_seconds), std::move(post), metrics) {}

void Hub::enter(const std::shared_ptr<Visitor>& visitor) {
    visitors_.emplace(visitor.get(), visitor);
    metrics_.sockets = visitors_.size();
    visitor->send(hello_);
}

void Hub::leave(Visitor& visitor) {
    unfollow(visitor);
    visitors_.erase(&visitor);
    metrics_.sockets = visitors_.size();
}

void Hub::receive(const std::shared_ptr<Visitor>& visitor, std::string_view text) {
    if (stopping_) return;
    const Request request = parse_request(text, settings_.max_nesting);
    const Call call{visitor, request.ref};
    try {
        std::visit([&, this](const auto& body) { this->handle(call, body); }, request.body);
    } catch (const Refused& refused) {
        refuse(call, refused);
    }
}

void Hub::tick() {
    if (!stopping_) {
        tables_.tick();
        if (!lobby_.empty() && Uptime::Clock::now() >= next_lobby_update_) update_lobby();
    } else if (!tables_.is_writing()) {
        for (const auto& [key, visitor] : visitors_) visitor->dismiss();
    }
}

void Hub::stop() {
    stopping_ = true;
    tables_.stop();
}

void Hub::handle(const Call& call, const Refused& unreadable) { refuse(call, unreadable); }

void Hub::handle(const Call& call, const request::Create& create) {
    Table& table = tables_.find_or_set(create.game, create.terms);
    const auto edit = [&table, create, call](Referee& referee) {
        if (table.game.exists()) return;
        count_new_game(*call.visitor);
        referee.seat(create.secret_hash, create.name, create.colour.value_or(random_bit() ? dark : light));
    };
    tables_.change(table, edit,
                   on_success(call, [this, call, &table, create] { follow(call, table, create.secret_hash, 0); }));
}

void Hub::handle(const Call& call, const request::Open& open) {
    follow(call, table_of(open.game), open.secret_hash, open.after);
}

void Hub::handle(const Call& call, const request::Join& join) {
    Table& table = table_of(join.game);
    const auto edit = [join](Referee& referee) { referee.seat(join.secret_hash, join.name); };
    tables_.change(table, edit,
                   on_success(call, [this, call, &table, join] { follow(call, table, join.secret_hash, 0); }));
}

void Hub::handle(const Call& call, const request::Lobby& /*lobby*/) {
    unfollow(*call.visitor);
    const std::vector<const Game*> challenges = tables_.challenges(max_challenges);
    // The list may change back before the next update, and this visitor would never hear of that.
    if (std::string text = message::challenges(challenges); text != challenges_sent_)
        challenges_sent_ = lobby_.empty() ? std::move(text) : "";
    if (visitors_.contains(call.visitor.get())) lobby_.insert(call.visitor.get());
    call.visitor->reply(message::lobby_ok(call.ref, challenges));
}

void Hub::handle(const Call& call, const request::Look& look) {
    std::vector<const Game*> games;
    for (const std::string& id : look.games) {
        try {
            if (const Table* table = tables_.find(id)) games.push_back(&table->game);
        } catch (const Refused&) {
            continue;  // A damaged game is left out.
        }
    }
    call.visitor->reply(message::look_ok(call.ref, games));
}

void Hub::handle(const Call& call, const request::Play& play) {
    const Colour seat = seat_of(*call.visitor);
    const auto number = std::make_shared<int>();
    const auto edit = [seat, play, number](Referee& referee) { *number = referee.move(seat, play.turn, play.move); };
    tables_.change(*call.visitor->table, edit,
                   on_success(call, [call, number] { call.visitor->reply(message::move_ok(call.ref, *number)); }));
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
    const Colour seat = seat_of(*call.visitor);
    Table& table = *call.visitor->table;
    if (!table.may_speak(seat)) throw Refused(Code::limit, "wait a moment before you say more");
    table.broadcast(message::said(table.game, seat, say.phrase));
    call.visitor->reply(message::ok(call.ref));
}

void Hub::handle(const Call& call, const request::Ping& /*ping*/) { call.visitor->reply(message::ok(call.ref)); }

void Hub::act(const Call& call, const std::function<void(Referee&, Colour)>& action) {
    const Colour seat = seat_of(*call.visitor);
    const auto edit = [call, seat, action](Referee& referee) {
        action(referee, seat);
        if (referee.rematch()) count_new_game(*call.visitor);
    };
    tables_.change(*call.visitor->table, edit,
                   on_success(call, [call] { call.visitor->reply(message::ok(call.ref)); }));
}

Done Hub::on_success(const Call& call, std::function<void()> then) {
    return [this, call, then = std::move(then)](const Refused* failure) {
        if (std::exchange(call.visitor->is_starting_game, false) && failure != nullptr) call.visitor->refund_game();
        failure == nullptr ? then() : refuse(call, *failure);
    };
}

// The message stays out of the log, as it may quote what was sent.
void Hub::refuse(const Call& call, const Refused& refused) {
    const Visitor& visitor = *call.visitor;
    ++metrics_.refusals[refused.code()];
    log_event("refused", {{"code", std::string(refused.code())},
                          {"game", visitor.table == nullptr ? "" : visitor.table->game.id()},
                          {"address", visitor.address}});
    call.visitor->reply(message::error(call.ref, refused));
}

Table& Hub::table_of(const std::string& id) {
    Table* table = tables_.find(id);
    if (table == nullptr) throw Refused(Code::no_game, "there is no such game; one that is never played expires");
    return *table;
}

void Hub::follow(const Call& call, Table& table, const std::string& secret_hash, int after) {
    Visitor& visitor = *call.visitor;
    if (!visitors_.contains(&visitor)) return;  // It left during the write.
    const std::optional<Colour> seat = table.game.seat_of(secret_hash);
    if (visitor.table != &table || visitor.seat != seat) {
        unfollow(visitor);
        table.add(visitor, seat);
    }
    visitor.reply(message::game_ok(call.ref, table.game, seat, after, table.presence(), tables_.moment()));
}

void Hub::unfollow(Visitor& visitor) {
    lobby_.erase(&visitor);
    if (visitor.table != nullptr) visitor.table->remove(visitor);
}

void Hub::update_lobby() {
    next_lobby_update_ = Uptime::Clock::now() + time_between_lobby_updates;
    std::string text = message::challenges(tables_.challenges(max_challenges));
    if (text == challenges_sent_) return;
    challenges_sent_ = text;
    const SharedText shared = share(std::move(text));
    for (Visitor* visitor : lobby_) visitor->send(shared);
}

}  // namespace cathedral::server
