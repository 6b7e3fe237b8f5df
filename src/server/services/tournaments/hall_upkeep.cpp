// What a Hall does as its games and its breaks go by, and what it tells its followers.
#include <algorithm>

#include "server/protocol/tournament_messages.hpp"
#include "server/services/tournaments/hall.hpp"
#include "server/tournaments/rulings.hpp"

namespace cathedral::server {

namespace {

constexpr std::chrono::seconds wait_after_failed_round(5);

// If only those who withdrew have rounds left, the break is their chance to come back.
bool deserves_break(const tournaments::Tournament& tournament) {
    if (tournament.rounds_to_come() > 0) return true;
    tournaments::Tournament with_all = tournament;
    for (tournaments::Entrant& entrant : with_all.table.entrants)
        if (entrant.attendance == tournaments::Attendance::withdrawn)
            entrant.attendance = tournaments::Attendance::present;
    return with_all.rounds_to_come() > 0;
}

}  // namespace

void Hall::on_game_changed(const Game& game) {
    const tournaments::Pairings& pairings = tournament_.pairings();
    const auto pairing = std::find_if(pairings.begin(), pairings.end(),
                                      [&](const tournaments::Pairing& one) { return one.game == game.id(); });
    if (pairing == pairings.end() || pairing->played) return;
    unsent_boards_.insert(game.id());
    const std::optional<Result> result = game.match().result();
    if (!result) return;

    // The result is on the disk already, in the game's row. So it holds whether or not the draft gets there.
    const auto note = [&, round = tournament_.round()](tournaments::Tournament& copy) {
        copy.note_result(round, static_cast<std::size_t>(pairing - pairings.begin()), result->ending, result->winner);
        for (const Colour colour : both_colours) {
            PlayerCard& player = copy.players[colour == dark ? pairing->dark : pairing->light.value()];
            const PlayerCard rated = game.player(colour).value_or(player);
            player.rating = rated.rating;
            player.provisional = rated.provisional;
        }
    };
    note(tournament_);
    if (draft_) note(*draft_);
    final_boards_[game.id()] = board_of(game, club_.moment());
    resend_state();
    plan_break();
}

void Hall::plan_break() {
    if (!tournament_.is_between_rounds())
        break_ends_.reset();
    else if (!deserves_break(tournament_))
        break_ends_ = Millis::zero();
    else if (!break_ends_ || break_ends_ == Millis::zero())
        break_ends_ = club_.moment().now + tournament_.plan.between_rounds;
}

void Hall::tick(Moment moment) {
    if (!busy_ && !moment.paused && break_ends_ && moment.now >= *break_ends_) go_on();
    // The break is over, and what follows it is on its way.
    if (!busy_ || !break_ends_ || moment.now < *break_ends_) send_news();
}

void Hall::go_on() {
    const auto edit = [this](tournaments::Tournament& draft) {
        refresh(draft);
        draft.rounds_to_come() > 0 ? tournaments::begin_round(draft, draft.round() + 1) : tournaments::close(draft);
    };
    change(edit, [this](const Refused* failure) {
        if (failure == nullptr) return;
        break_ends_ = club_.moment().now + wait_after_failed_round;
        resend_state();
    });
}

Json Hall::state() const {
    const Moment moment = club_.moment();
    if (!break_ends_ || break_ends_ == Millis::zero()) return state_of(tournament_, std::nullopt);
    return state_of(tournament_, std::max(*break_ends_ - moment.now, Millis::zero()) + moment.grace);
}

// Null for a damaged game.
Json Hall::board(const std::string& game) const {
    if (const auto found = final_boards_.find(game); found != final_boards_.end()) return found->second;
    const Game* in_play = club_.rooms.peek(game);
    return in_play != nullptr ? board_of(*in_play, club_.moment()) : Json();
}

Json Hall::boards() const {
    Json all = Json::array();
    for (const tournaments::Pairing& pairing : tournament_.pairings())
        if (Json one = board(pairing.game); !one.is_null()) all.push_back(std::move(one));
    return all;
}

void Hall::resend_boards() {
    for (const tournaments::Pairing& pairing : tournament_.pairings()) unsent_boards_.insert(pairing.game);
}

// Once a tick, so that neither quick bots nor a player who keeps joining and leaving can flood the followers.
void Hall::send_news() {
    const auto broadcast = [this](const Json& message) {
        const SharedText text = share(text_of(message));
        for (Client* follower : followers) follower->send(text);
    };
    const bool has_new_state = std::exchange(is_state_unsent_, false);
    const std::set<std::string> games = std::exchange(unsent_boards_, {});
    if (followers.empty()) return;
    if (has_new_state) broadcast({{"type", "tournament"}, {"tournament", state()}});
    for (const std::string& game : games)
        if (Json one = board(game); !one.is_null())
            broadcast({{"type", "board"}, {"tournament", id_}, {"board", std::move(one)}});
}

}  // namespace cathedral::server
