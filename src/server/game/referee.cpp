#include "server/game/referee.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "server/game/refused.hpp"
#include "server/game/secrets.hpp"

namespace cathedral::server {

namespace {

// Whether the text, in whatever order and case, is the move of that event.
bool repeats(const Game& game, const Event& played, std::string_view text) {
    const std::string& move = played.as<event::Moved>()->move;
    if (text == move) return true;
    Game before(game.id(), game.terms());
    for (const Event& event : game.events())
        if (event.number < played.number) before.apply(event);
    try {
        return to_string(parse_turn(before.match().position(), text)) == move;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

void Referee::seat(const Holder& holder, std::optional<Colour> colour) {
    if (game_.seat_of(holder.secret_hash) || (holder.player && game_.seat_of(holder.player->key))) return;
    if (game_.is_full())
        throw Refused(Code::seat_taken, Problem("seats-taken", "both seats are taken, but you can watch"));
    if (game_.is_over()) throw Refused(Code::not_now, Problem("game-cancelled", "the game was cancelled"));
    const Terms& terms = game_.terms();
    if (game_.exists() && terms.opponent && holder.key() != terms.opponent->key)
        throw Refused(Code::forbidden, Problem("seat-reserved", "that seat is kept for another player"));
    if (terms.rated && !holder.player)
        throw Refused(Code::signed_out, Problem("rated-needs-player", "choose a name to play a rated game"));
    const Colour taken = colour.value_or(game_.seat(dark) ? light : dark);
    if (game_.seat(taken)) throw Refused(Code::seat_taken, Problem("seat-taken", "that seat is taken"));
    add(event::Seated{taken});
    game_.set_holder(taken, holder);
}

void Referee::claim(std::string_view secret_hash, const PlayerCard& player) {
    const std::optional<Colour> seat = game_.seat_of(secret_hash);
    if (!seat) throw Refused(Code::no_seat, Problem("not-your-seat", "that secret holds no seat in this game"));
    if (game_.seat_of(player.key) == seat) return;
    if (game_.player(*seat))
        throw Refused(Code::forbidden, Problem("seat-claimed", "that seat belongs to another player"));
    if (game_.concerns(player.key)) throw own_opponent();
    game_.set_holder(*seat, {player.name, std::string(secret_hash), player});
}

void Referee::decline(PlayerKey player) {
    if (const auto& invited = game_.terms().opponent; !invited || invited->key != player)
        throw Refused(Code::forbidden, Problem("not-invited", "that challenge is not to you"));
    if (game_.is_full()) throw Refused(Code::not_now, Problem("already-accepted", "you have accepted that challenge"));
    cancel();
}

int Referee::move(Colour by, int turn, std::string_view text) {
    if (turn != game_.turn()) {
        for (const Event& event : game_.events())
            if (const auto* moved = event.as<event::Moved>();
                moved != nullptr && moved->turn == turn && moved->by == by && repeats(game_, event, text))
                return event.number;
        throw Refused(Code::stale,
                      Problem("stale-move", "that move is for turn {turn}, and this is turn {current_turn}",
                              {{"turn", turn}, {"current_turn", game_.turn()}}));
    }
    require_play();
    if (game_.to_move() != by)
        throw Refused(Code::illegal,
                      Problem("opponents-turn", "it is {Colour}'s turn", {{"colour", name_of(opponent(by))}}));
    try {
        const Turn legal = parse_turn(game_.match().position(), text);
        add(event::Moved{.by = by, .turn = turn, .move = to_string(legal)});
    } catch (const InputError& error) {
        throw Refused(Code::illegal, error.problem());
    }
    const int number = game_.events().back().number;
    if (game_.match().between_rounds()) add(event::RoundBegan{});
    if (const auto result = game_.match().result()) end(*result);
    return number;
}

void Referee::offer(Colour by, OfferKind what) {
    assert(game_.seat(by));
    if (const auto offerer = game_.offerer_of(what)) {
        if (offerer == by) return;
        if (what != OfferKind::takeback) return grant(what, *offerer);
        throw Refused(Code::not_now,
                      Problem("takeback-pending", "your opponent has asked for a takeback; answer that first"));
    }
    require_offer_possible(by, what);
    const Seat::Offers& made = game_.seat(by)->offers.at(static_cast<std::size_t>(what));
    if (made.last_turn == game_.turn() && what == OfferKind::takeback)
        throw Refused(Code::limit, Problem("takeback-repeated", "you have already asked for this takeback"));
    if (made.last_turn == game_.turn() && what == OfferKind::draw)
        throw Refused(Code::limit, Problem("draw-repeated", "you can offer a draw again after the next move"));
    if (made.count >= max_offers)
        throw Refused(Code::limit,
                      Problem("too-many-offers", "a player may make {max} offers in a game", {{"max", max_offers}}));
    add(event::Offered{by, what});
}

void Referee::answer(Colour by, int offer_number, bool accept) {
    const Event* open = game_.offer();
    if (open == nullptr || open->number != offer_number)
        throw Refused(Code::stale, Problem("stale-offer", "that offer no longer stands"));
    if (!accept) return add(event::Declined{by});
    if (open->by() == by)
        throw Refused(Code::not_now, Problem("own-offer", "only your opponent can accept your offer"));
    grant(open->as<event::Offered>()->what, opponent(by));
}

void Referee::grant(OfferKind what, Colour asker) {
    if (what == OfferKind::rematch) return start_rematch();
    require_play();
    if (what == OfferKind::draw) return end({Ending::agreed});
    add(event::TookBack{.by = asker, .turn = game_.turn(), .moves = moves_to_take_back(asker)});
}

void Referee::resign(Colour by) {
    const Result resigned = Result::lost_by(by, Ending::resigned);
    if (game_.match().result() == resigned) return;
    require_play();
    end(resigned);
}

void Referee::cancel() {
    if (game_.match().result() == Result{Ending::cancelled}) return;
    if (game_.is_over()) throw Refused(Code::not_now, Problem("match-over", "the match is over"));
    require_no_tournament();
    if (game_.both_have_moved())
        throw Refused(Code::not_now, Problem("too-late-to-cancel", "both players have moved, so you can only resign"));
    end({Ending::cancelled});
}

void Referee::give_time(Colour by) {
    require_play();
    require_no_tournament();
    if (!game_.terms().clock)
        throw Refused(Code::not_now, Problem("no-clock", "this game has no clock to add time to"));
    if (game_.seat(by)->gifts_of_time >= max_gifts_of_time)
        throw Refused(Code::limit, Problem("too-many-gifts", "a player may give time {max} times in a game",
                                           {{"max", max_gifts_of_time}}));
    add(event::TimeGiven{by, gift_of_time});
}

void Referee::abandon(PlayerKey player) {
    check_time();
    if (game_.is_over() || !game_.concerns(player)) return;
    if (!game_.both_have_moved() && !game_.terms().tournament) return cancel();
    resign(game_.seat_of(player).value());
}

void Referee::check_time() {
    if (const auto& clocks = game_.clocks(); clocks && clocks->has_run_out(now_))
        end(Result::lost_by(*clocks->running(), Ending::time));
}

void Referee::check_start(Millis min_wait, std::array<bool, 2> come) {
    if (!game_.is_start_overdue(now_, min_wait)) return;
    const Colour late = game_.to_move().value();
    const bool has_winner = game_.terms().no_show && (come[opponent(late)] || game_.seat(opponent(late))->has_moved);
    end(has_winner ? Result::lost_by(late, Ending::forfeit) : Result{Ending::cancelled});
}

void Referee::add(event::Any body) { game_.apply({.body = std::move(body), .at = now_}); }

void Referee::end(const Result& result) { add(event::Ended{result.ending, result.winner}); }

void Referee::require_play() const {
    if (game_.is_over()) throw Refused(Code::not_now, Problem("match-over", "the match is over"));
    if (!game_.is_full())
        throw Refused(Code::not_now, Problem("no-opponent-yet", "nobody has taken the other seat yet"));
    if (const auto& clocks = game_.clocks(); clocks && clocks->has_run_out(now_))
        throw Refused(Code::not_now,
                      Problem("out-of-time", "{Colour}'s time has run out", {{"colour", name_of(*clocks->running())}}));
}

void Referee::require_no_tournament() const {
    if (game_.terms().tournament)
        throw Refused(Code::not_now, Problem("not-in-tournament", "a tournament's game doesn't allow that"));
}

void Referee::require_offer_possible(Colour by, OfferKind what) const {
    if (what == OfferKind::draw) return require_play();
    require_no_tournament();
    if (what == OfferKind::takeback) {
        require_play();
        if (game_.terms().rated)
            throw Refused(Code::not_now, Problem("rated-takeback", "a rated game has no takebacks"));
        if (moves_to_take_back(by) == 0)
            throw Refused(Code::not_now,
                          Problem("nothing-to-take-back", "you have no move to take back in this round"));
        return;
    }
    if (!game_.is_over()) throw Refused(Code::not_now, Problem("match-not-over", "the match is not over"));
    if (!game_.is_full()) throw Refused(Code::not_now, Problem("no-opponent", "nobody took the other seat"));
    if (game_.rematch() != nullptr)
        throw Refused(Code::not_now, Problem("rematch-begun", "the rematch has already begun"));
}

// Zero when the asker has not moved in this round.
int Referee::moves_to_take_back(Colour asker) const {
    const Round& round = game_.match().round();
    const std::size_t played = round.turns().size();
    for (std::size_t moves = 1; moves <= played; ++moves)
        if (round.position_before(played - moves).mover() == asker) return static_cast<int>(moves);
    return 0;
}

void Referee::start_rematch() {
    assert(game_.is_over() && game_.is_full());
    Terms terms = game_.terms();
    terms.listed = false;
    terms.opponent.reset();
    terms.rules = with_colours_swapped(terms.rules);
    Referee next(rematch_.emplace(random_id(), terms), now_);
    for (const Colour colour : both_colours) {
        const Holder& holder = game_.seat(opponent(colour))->holder;
        if (holder.secret_hash.empty() && !holder.player) throw opponent_gone();
        next.seat(holder, colour);
    }
    add(event::Rematched{rematch_->id()});
}

}  // namespace cathedral::server
