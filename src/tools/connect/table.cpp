#include "tools/connect/table.hpp"

#include <utility>

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "tools/connect/errors.hpp"

namespace cathedral::connect {

namespace {

// After this the table is cleared for others, until the opponent moves.
constexpr std::chrono::minutes time_for_opponent{5};
constexpr std::chrono::minutes time_for_rematch{1};
constexpr int max_faults = 3;
constexpr int failures_worth_a_line = 8;

arena::SeriesSettings bot_settings(const Settings& settings, const Rules& rules,
                                   const std::optional<gtp::TimeControl>& clock) {
    arena::SeriesSettings series{.commands = {settings.command}, .rules = rules, .timeout = settings.timeout};
    if (clock) {
        series.clock_seconds = static_cast<int>(std::chrono::floor<std::chrono::seconds>(clock->main).count());
        series.increment = clock->increment;
    }
    return series;
}

}  // namespace

void try_bot(const Settings& settings, const arena::Callbacks& callbacks) {
    try {
        BotDriver(bot_settings(settings, Rules(), std::nullopt), "trial", callbacks).follow(Match());
    } catch (const arena::BotFault& fault) {
        throw InputError("the bot (" + arena::printable(settings.command) + ") can't play: it " + fault.what());
    }
}

Table::Table(const Venue& venue, const Json& game)
    : venue_(venue),
      id_(arena::printable(game.at("id").get<std::string>())),
      is_correspondence_(!game.at("days").is_null()),
      is_challenge_(game.at("seat").is_null()),
      driver_(bot_settings(venue.settings, parse_rules(game.at("rules").get<std::string>()), time_control_of(game)),
              id_, {[this] { return should_stop_thinking(); }, venue.settings.trace ? venue.log : nullptr}) {}

void Table::play() {
    int failures = 0;
    for (Backoff backoff;; backoff.wait(venue_.route)) {
        try {
            if (sit_down()) play_while_connected();
            return driver_.end();
        } catch (const Disconnected& error) {
            connection_.reset();
            // A short break is reported once for all the tables.
            if (++failures == failures_worth_a_line) venue_.log(id_ + ": held up: " + error.what() + "; trying again");
        }
    }
}

void Table::await_rematch() try {
    const Time deadline = now() + time_for_rematch;
    while (!game_->has_rematch()) {
        answer_offer();
        if (!game_->has_rematch()) connection_->wait(deadline);
    }
} catch (const std::exception&) {
    connection_.reset();  // The game is over, so nothing is lost.
}

bool Table::sit_down() {
    connection_.reset();
    std::optional<std::string> reason = is_challenge_ ? objection() : std::nullopt;
    connection_.emplace(venue_.route, venue_.token, [this](const Json& message) {
        if (game_) game_->hear(message);
    });
    game_.reset();
    if (!is_challenge_) {
        game_.emplace(connection_->ask("open", {{"game", id_}}));
        return true;
    }
    try {
        if (!reason) game_.emplace(connection_->ask("join", {{"game", id_}, {"as_player", true}}));
    } catch (const RequestRefused& refusal) {
        reason = std::string("can't join: ") + refusal.what();
    }
    is_challenge_ = reason.has_value();
    if (!reason) return true;
    connection_->ask("decline", {{"game", id_}});
    venue_.log(id_ + ": declined, as the bot " + *reason);
    return false;
}

// It is kinder to decline than to resign at the first move.
std::optional<std::string> Table::objection() try {
    if (!driver_.knows_rules()) return "doesn't list cathedral-rules, which these rules need";
    driver_.follow(Match(driver_.rules()));
    return std::nullopt;
} catch (const arena::BotFault& fault) {
    return fault.what();
}

void Table::play_while_connected() {
    while (!game_->is_over()) {
        answer_offer();
        try {
            if (game_->is_our_turn())
                move();
            else if (!game_->is_over() && (is_correspondence_ || !await_opponent()))
                return;
        } catch (const arena::BotFault& fault) {
            handle_fault(fault);
        }
    }
}

// False if nothing happens in the game for a long time.
bool Table::await_opponent() try {
    const int turn = game_->turn();
    const std::size_t rounds = game_->match().rounds().size();
    const Match match = game_->match();  // The game may change while the bot hears of it.
    follow(match);
    const Time deadline = now() + time_for_opponent;
    while (game_->turn() == turn && game_->match().rounds().size() == rounds && !game_->is_over() &&
           !game_->is_our_turn()) {
        if (has_new_offer())
            answer_offer();
        else
            connection_->wait(deadline);
    }
    return true;
} catch (const TimedOut&) {
    return false;
}

void Table::follow(const Match& match) {
    thinking_about_.reset();
    driver_.follow(match);
}

void Table::move() {
    const int turn = game_->turn();
    const Match match = game_->match();
    follow(match);
    std::optional<Turn> chosen;
    try {
        thinking_about_ = turn;
        chosen = driver_.choose(match.position(), game_->time_left());
    } catch (const arena::Stopped&) {
        if (venue_.route.should_stop()) throw;
        return;
    }
    chosen ? act("move", {{"turn", turn}, {"move", to_string(*chosen)}}) : act("resign");
}

void Table::handle_fault(const arena::BotFault& fault) {
    const bool is_last = ++faults_ >= max_faults;
    venue_.log(id_ + ": the bot " + fault.what() + (is_last ? "; resigning" : "; starting it again"));
    if (is_last) act("resign");
}

bool Table::has_new_offer() const { return game_->offer() && game_->offer()->number != answered_offer_; }

// Only unrated games have takebacks, and GTP has no way to ask a bot about a draw.
void Table::answer_offer() {
    if (!has_new_offer()) return;
    const FollowedGame::Offer offer = *game_->offer();
    const bool accept = offer.what == "takeback" || (offer.what == "rematch" && venue_.has_room());
    try {
        connection_->ask("answer", {{"offer", offer.number}, {"accept", accept}});
    } catch (const RequestRefused& refusal) {
        if (has_new_offer()) venue_.log(id_ + ": can't answer an offer: " + refusal.what());
    }
    answered_offer_ = offer.number;
}

void Table::act(const std::string& type, Json fields) {
    const int turn = game_->turn();
    try {
        connection_->ask(type, std::move(fields));
    } catch (const RequestRefused& refusal) {
        // The usual cause has come just before. If not, such as a clock that has run out, a new look will show it.
        if (game_->turn() == turn && !game_->is_over()) throw Disconnected(refusal.what());
    }
}

// Called many times a second while the bot owes an answer.
bool Table::should_stop_thinking() {
    if (venue_.route.should_stop()) return true;
    if (!connection_ || !game_) return false;
    connection_->catch_up();
    answer_offer();
    return thinking_about_ && (game_->is_over() || game_->turn() != thinking_about_);
}

}  // namespace cathedral::connect
