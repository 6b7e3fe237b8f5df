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
    if (text == played.text) return true;
    Game before(game.id(), game.terms());
    for (const Event& event : game.events())
        if (event.number < played.number) before.apply(event);
    try {
        return to_string(parse_turn(before.match().position(), text)) == played.text;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

void Referee::seat(const std::string& secret_hash, const std::string& name, std::optional<Colour> colour) {
    if (game_.seat_of(secret_hash)) return;
    if (game_.is_full())
        throw Refused(Code::seat_taken, Problem("seats-taken", "both seats are taken, but you can watch"));
    if (game_.is_over()) throw Refused(Code::not_now, Problem("game-cancelled", "the game was cancelled"));
    const Colour taken = colour.value_or(game_.seat(dark) ? light : dark);
    if (game_.seat(taken)) throw Refused(Code::seat_taken, Problem("seat-taken", "that seat is taken"));
    add({.kind = EventKind::seated, .by = taken, .text = name, .secret_hash = secret_hash});
}

int Referee::move(Colour by, int turn, std::string_view text) {
    if (turn != game_.turn()) {
        for (const Event& event : game_.events())
            if (event.kind == EventKind::move && event.turn == turn && event.by == by && repeats(game_, event, text))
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
        add({.kind = EventKind::move, .by = by, .text = to_string(legal), .turn = turn});
    } catch (const InputError& error) {
        throw Refused(Code::illegal, error.problem());
    }
    const int number = game_.events().back().number;
    if (game_.match().between_rounds()) add({.kind = EventKind::round});
    if (const auto result = game_.match().result()) end(*result);
    return number;
}

void Referee::offer(Colour by, std::string_view what) {
    assert(game_.seat(by) && (what == takeback_offer || what == rematch_offer));
    if (const Event* open = game_.offer(); open != nullptr && open->text == what) {
        if (open->by == by) return;
        if (what == rematch_offer) return start_rematch();
        throw Refused(Code::not_now,
                      Problem("takeback-pending", "your opponent has asked for a takeback; answer that first"));
    }
    if (what == rematch_offer) {
        require_rematch_possible();
    } else {
        require_play();
        if (moves_to_take_back(by) == 0)
            throw Refused(Code::not_now,
                          Problem("nothing-to-take-back", "you have no move to take back in this round"));
        if (game_.seat(by)->asked_takeback_at_turn == game_.turn())
            throw Refused(Code::limit, Problem("takeback-repeated", "you have already asked for this takeback"));
    }
    const Seat& asker = *game_.seat(by);
    if ((what == rematch_offer ? asker.rematch_offers : asker.takeback_offers) >= max_offers)
        throw Refused(Code::limit,
                      Problem("too-many-offers", "a player may make {max} offers in a game", {{"max", max_offers}}));
    add({.kind = EventKind::offer, .by = by, .text = std::string(what)});
}

void Referee::answer(Colour by, int offer_number, bool accept) {
    const Event* open = game_.offer();
    if (open == nullptr || open->number != offer_number)
        throw Refused(Code::stale, Problem("stale-offer", "that offer no longer stands"));
    if (!accept) return add({.kind = EventKind::declined, .by = by});
    if (open->by == by) throw Refused(Code::not_now, Problem("own-offer", "only your opponent can accept your offer"));
    if (open->text == rematch_offer) return start_rematch();
    require_play();
    const Colour asker = opponent(by);
    add({.kind = EventKind::takeback,
         .by = asker,
         .text = std::string(time_refunded),
         .turn = game_.turn(),
         .moves = moves_to_take_back(asker)});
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
    if (game_.both_have_moved())
        throw Refused(Code::not_now, Problem("too-late-to-cancel", "both players have moved, so you can only resign"));
    end({Ending::cancelled});
}

void Referee::check_time() {
    if (const auto& clocks = game_.clocks(); clocks && clocks->has_run_out(now_))
        end(Result::lost_by(*clocks->running(), Ending::time));
}

void Referee::check_start(Millis min_wait) {
    if (game_.is_start_overdue(now_, min_wait)) end({Ending::cancelled});
}

void Referee::add(Event event) {
    event.at = now_;
    game_.apply(std::move(event));
}

void Referee::end(const Result& result) {
    add({.kind = EventKind::end, .by = result.winner, .text = std::string(name_of(result.ending))});
}

void Referee::require_play() const {
    if (game_.is_over()) throw Refused(Code::not_now, Problem("match-over", "the match is over"));
    if (!game_.is_full())
        throw Refused(Code::not_now, Problem("no-opponent-yet", "nobody has taken the other seat yet"));
    if (const auto& clocks = game_.clocks(); clocks && clocks->has_run_out(now_))
        throw Refused(Code::not_now,
                      Problem("out-of-time", "{Colour}'s time has run out", {{"colour", name_of(*clocks->running())}}));
}

void Referee::require_rematch_possible() const {
    if (!game_.is_over()) throw Refused(Code::not_now, Problem("match-not-over", "the match is not over"));
    if (!game_.is_full()) throw Refused(Code::not_now, Problem("no-opponent", "nobody took the other seat"));
    if (game_.has_rematch()) throw Refused(Code::not_now, Problem("rematch-begun", "the rematch has already begun"));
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
    terms.rules = with_colours_swapped(terms.rules);
    Referee next(rematch_.emplace(random_id(), terms), now_);
    for (const Colour colour : both_colours) {
        const Seat& before = *game_.seat(opponent(colour));
        next.seat(before.secret_hash, before.name, colour);
    }
    add({.kind = EventKind::rematch, .text = rematch_->id()});
}

}  // namespace cathedral::server
