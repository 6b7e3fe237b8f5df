#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_set>

#include "server/club/club.hpp"
#include "server/tournaments/tournament.hpp"

namespace cathedral::server {

// One tournament in memory, kept in step with the database, and those who follow it. Like a game, it is changed on a
// copy, which counts only once it is on the disk.
class Hall {
public:
    // It may throw Refused. The tournament may not exist.
    using Edit = std::function<void(tournaments::Tournament&)>;

    // It is read when it is first changed, off the main thread.
    Hall(Club& club, std::string id) : club_(club), id_(std::move(id)) {}

    // For one in play as the server starts, which must miss none of its games' results. Throws Refused.
    void read_now();

    // Edits run one at a time, in order. What they add is stored, with the games of a new round, before `done`.
    void change(Edit edit, Completion done);

    // Takes the players' names and ratings from the database again, and expels whoever was barred or deleted.
    void refresh(tournaments::Tournament& draft, std::optional<PlayerKey> only = {}) const;

    void on_game_changed(const Game& game);

    // Begins the next round or ends the tournament when that is due, and tells the followers what has changed.
    void tick(Moment moment);

    bool is_needed() const { return busy_ || !followers.empty() || tournament_.phase == tournaments::Phase::playing; }

    const tournaments::Tournament& tournament() const { return tournament_; }

    Json state() const;

    // Of the latest round.
    Json boards() const;

    void resend_state() { is_state_unsent_ = true; }

    void resend_boards();

    std::unordered_set<Client*> followers;

private:
    struct PendingEdit {
        Edit edit;
        Completion done;
    };

    struct Stored {
        tournaments::Tournament tournament;
        std::map<std::string, Json> final_boards;
    };

    static Stored read(Sql& sql, const std::string& id);
    void take(Stored stored);
    void run_pending_edits();
    void begin_reading();
    void begin(const PendingEdit& pending);
    void adopt(tournaments::Tournament changed);
    void plan_break();
    void go_on();
    Json board(const std::string& game) const;
    void send_news();

    Club& club_;
    std::string id_;
    bool is_read_ = false;
    bool busy_ = false;
    tournaments::Tournament tournament_;
    std::optional<tournaments::Tournament> draft_;  // while it is being stored
    std::deque<PendingEdit> waiting_;
    std::optional<Millis> break_ends_;          // an uptime
    std::map<std::string, Json> final_boards_;  // of the latest round's finished games, which leave the memory
    bool is_state_unsent_ = false;
    std::set<std::string> unsent_boards_;
};

}  // namespace cathedral::server
