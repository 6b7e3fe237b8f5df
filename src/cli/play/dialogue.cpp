#include "cli/play/dialogue.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/numbers.hpp"
#include "base/strings.hpp"
#include "cli/play/screen.hpp"
#include "cli/terminal/terminal.hpp"
#include "engine/levels.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

std::string outlook(const Candidate& candidate) {
    const long margin = std::lround(candidate.margin);
    const std::string about = candidate.proven ? "" : "about ";
    const std::string lead = about + std::to_string(std::abs(margin)) + (margin > 0 ? " ahead" : " behind");
    return (candidate.proven ? "With best play you end the round " : "You should end the round ") +
           (margin == 0 ? about + "level" : lead) + ".";
}

class Dialogue {
public:
    Dialogue(Game& game, SavedGame& saved) : game_(game), saved_(saved) {}

    void run() {
        while (!has_ended_) {
            catch_up();
            const std::optional<std::string> line = ask_exactly(prompt());
            if (!line) return;
            try {
                obey_typed(*line);
            } catch (const InputError& error) {
                say(std::string("Refused: ") + error.what() + ".");
            }
        }
    }

private:
    const Match& match() const { return game_.match(); }

    const Position& position() const { return game_.position(); }

    // Does all that needs no person, and shows what has changed. Only a person gets a pause between rounds.
    void catch_up() {
        for (;;) {
            for (save(); game_.is_computers_turn(); save()) {
                show_waiting(title_of(position().mover()) + " is thinking...");
                game_.let_computer_move();
                show_waiting("");
            }
            show_news();
            if (!match().between_rounds() || input_is_terminal()) return;
            game_.start_next_round();
        }
    }

    // A failure doesn't end the game, which `save` can still put elsewhere.
    void save() {
        try {
            saved_.save(game_);
            is_unsaved_ = false;
        } catch (const std::runtime_error& error) {
            if (!std::exchange(is_unsaved_, true))
                say(std::string("Not saved: ") + error.what() + ". `save FILE` tries another file.");
        }
    }

    void save_as(std::string_view name) {
        if (name.size() > 2 && name.front() == name.back() && (name.front() == '"' || name.front() == '\''))
            name = name.substr(1, name.size() - 2);
        std::string path = name.empty() ? saved_.path().value_or("") : std::string(name);
        if (path.empty()) throw InputError("name a file, as in `save game.sgf`");
        if (const char* home = std::getenv("HOME"); home != nullptr && path.starts_with("~/")) path.replace(0, 1, home);
        saved_.save_as(path, game_);
        say("Saved in " + path + ", now and after every move. `cathedral play --resume FILE` goes on with it.");
    }

    void show_board() const { show_match(match(), game_.computer(), proposal_); }

    void show_news() {
        const Lines news = game_.take_news();
        if (news.empty()) return;
        proposal_.reset();
        show_board();
        say_all(news);
        if (match().is_over() || position().is_over()) return;
        if (position().is_settled()) say("Nothing is left to contest: `finish` builds out the rest.");
        if (position().cathedral_due()) say("Place the cathedral: `cathedral` shows its turns.");
        if (!std::exchange(has_greeted_, true)) say("Type a piece's name to see its turns, or `hint`, or `help`.");
    }

    std::string prompt() const {
        if (match().is_over()) return "rematch, undo or quit>";
        if (match().between_rounds()) return "Press Enter for the next round>";
        return "Round " + std::to_string(match().rounds().size()) + ", " + title_of(position().mover()) + " to move>";
    }

    // Only a file's name keeps its capitals.
    void obey_typed(std::string_view typed) {
        const std::string_view word = typed.substr(0, typed.find_first_of(" \t"));
        if (lower_case(word) == "save") return save_as(trim(typed.substr(word.size())));
        obey(lower_case(typed));
    }

    void obey(std::string_view line) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        const std::string_view rest = trim(line.substr(word.size()));
        if (line.empty()) return start_waiting_round();
        if (line == "quit" || line == "exit" || line == "q") return end();
        if (line == "help" || line == "?") return show_help();
        if (line == "board") return show_board();
        if (line == "rules") return say_all(tell_rules(match().rules()));
        if (line == "moves") return say_all(tell_moves(match()));
        if (line == "position") return say(to_position_string(position()));
        if (line == "undo") return undo();
        if (line == "rematch") return rematch();
        if (line == "resign") return resign();
        if (word == "level") return set_level(rest);
        obey_in_round(word, rest, line);
    }

    void obey_in_round(std::string_view word, std::string_view rest, std::string_view line) {
        if (match().is_over()) throw InputError("the match is over");
        if (position().is_over()) throw InputError("the round is over");
        if (line == "hint") return hint();
        if (line == "ok") return accept_proposal();
        if (line == "finish") return finish();
        if (word == "try") return propose(read_turn(position(), rest));
        if (word == "where") return where(rest);
        const std::optional<Kind> kind = find_kind(word);
        if (kind && rest.empty()) return show_piece(position(), *kind);
        if (!kind && word != "pass" && word.find_first_of("0123456789") == std::string_view::npos)
            throw InputError(quote(line) + " is neither a move nor a command; `help` lists them");
        play(read_turn(position(), line));
    }

    void end() { has_ended_ = true; }

    void start_waiting_round() {
        if (match().between_rounds()) game_.start_next_round();
    }

    void undo() {
        if (!game_.undo()) throw InputError("there is nothing to take back");
    }

    void rematch() {
        if (!match().is_over()) throw InputError("finish or resign this match first");
        saved_.close_match(game_);
        game_.rematch();
    }

    void resign() {
        if (match().is_over()) throw InputError("the match is over");
        game_.resign();
    }

    void set_level(std::string_view text) {
        if (!game_.computer()) throw InputError("the computer isn't playing");
        const int level = parse_integer(text, lowest_level, highest_level);
        game_.set_level(level);
        say("The computer now plays at level " + std::to_string(level) + ", " + std::string(level_name(level)) + ".");
    }

    void where(std::string_view name) const {
        const std::optional<Kind> kind = find_kind(name);
        if (!kind && !name.empty()) throw InputError("no piece is called " + quote(name));
        show_places(position(), kind);
    }

    void hint() {
        show_waiting("Thinking...");
        const Candidate best = game_.hint();
        show_waiting("");
        propose(best.turn, "Hint: ", " " + outlook(best));
    }

    void propose(const Turn& turn, const std::string& before = "Trying ", const std::string& after = "") {
        proposal_ = turn;
        show_board();
        say(before + short_form(turn.move, position().mover()) + " (" + to_string(turn) + ")." + after +
            " `ok` plays it.");
        for (const std::string& consequence : tell_consequences(position(), turn)) say("If so: " + consequence);
    }

    void accept_proposal() {
        if (!proposal_) throw InputError("no move is proposed; use `try` or `hint` first");
        play(*proposal_);
    }

    void finish() {
        if (!position().is_settled()) throw InputError("there is still open ground to contest");
        game_.build_out();
    }

    void play(Turn turn) {
        if (match().rules().captures == Captures::declared && turn.spared == 0)
            for (const Piece& piece : capturable_pieces(position(), turn.move))
                if (!wants_to_take(piece)) turn.spared |= piece.move.squares();
        if (!has_ended_) game_.play(turn);
    }

    bool wants_to_take(const Piece& piece) {
        while (!has_ended_) {
            const auto answer = ask("Take " + describe(piece) + " on " + to_string(piece.move) + "? (yes or no)>");
            if (answer == "yes" || answer == "y") return true;
            if (answer == "no" || answer == "n") break;
            if (!answer || answer == "quit") end();
        }
        return false;
    }

    Game& game_;
    SavedGame& saved_;
    bool is_unsaved_ = false;
    std::optional<Turn> proposal_;
    bool has_greeted_ = false;
    bool has_ended_ = false;
};

}  // namespace

void converse(Game& game, SavedGame& saved) { Dialogue(game, saved).run(); }

}  // namespace cathedral::cli
