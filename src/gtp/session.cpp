#include "gtp/session.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/numbers.hpp"
#include "base/strings.hpp"
#include "base/version.hpp"
#include "engine/levels.hpp"
#include "gtp/time_budget.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "notation/state.hpp"
#include "os/files.hpp"
#include "records/record.hpp"
#include "text/reasons.hpp"

namespace cathedral::gtp {

namespace {

constexpr int max_int = 2'147'483'647;  // GTP's own limit

milliseconds parse_seconds(std::string_view text, double min = 0) {
    return milliseconds(std::llround(1000 * parse_real(text, min, max_int)));
}

}  // namespace

struct Session::Entry {
    std::string_view name;
    std::string_view parameters;  // one word for each, and an optional one in brackets
    std::function<std::string(Session&, const Arguments&)> handle;
};

const std::vector<Session::Entry>& Session::entries() {
    const auto always = [](std::string_view text) {
        return [text](Session& /*session*/, const Arguments& /*arguments*/) { return std::string(text); };
    };
    const auto known = [](Session& /*session*/, const Arguments& arguments) {
        return find_entry(arguments[0]) != nullptr ? "true" : "false";
    };
    static const std::vector<Entry> table{
        {"protocol_version", "", always("2")},
        {"name", "", always("Cathedral")},
        {"version", "", always(program_version)},
        {"known_command", "COMMAND", known},
        {"list_commands", "", [](Session& /*session*/, const Arguments& /*arguments*/) { return list_commands(); }},
        {"quit", "", &Session::quit},
        {"boardsize", "SIZE", &Session::boardsize},
        {"clear_board", "", &Session::clear_board},
        {"play", "COLOUR MOVE", &Session::play},
        {"genmove", "COLOUR", &Session::genmove},
        {"undo", "", &Session::undo},
        {"loadsgf", "FILE [MOVE_NUMBER]", &Session::loadsgf},
        {"all_legal", "COLOUR", &Session::all_legal},
        {"final_score", "", &Session::final_score},
        {"showboard", "", &Session::showboard},
        {"time_settings", "MAIN_SECONDS PERIOD_SECONDS PERIOD_MOVES", &Session::time_settings},
        {"time_left", "COLOUR SECONDS MOVES", &Session::time_left},
        {"cathedral-rules", "RULES", &Session::set_rules},
        {"cathedral-first", "COLOUR", &Session::set_first_mover},
        {"cathedral-lead", "COLOUR POINTS", &Session::set_lead},
        {"cathedral-position", "[STRING]", &Session::get_or_set_position},
        {"cathedral-state", "", &Session::state},
    };
    return table;
}

const Session::Entry* Session::find_entry(std::string_view command) {
    for (const Entry& entry : entries())
        if (entry.name == command) return &entry;
    return nullptr;
}

std::string Session::list_commands() {
    std::string names;
    for (const Entry& entry : entries()) names += (names.empty() ? "" : "\n") + std::string(entry.name);
    return names;
}

Session::Session(const Rules& rules, Colour first_mover, const EngineOptions& options, std::optional<Request> limit)
    : rules_(rules),
      first_mover_(first_mover),
      round_(Position(rules, first_mover)),
      engine_(options),
      limit_(std::move(limit)) {}

std::string Session::execute(std::string_view command, const Arguments& arguments) {
    const Entry* entry = find_entry(command);
    if (entry == nullptr) throw InputError("unknown command");
    const std::size_t max = split_words(entry->parameters).size();
    const std::size_t min = entry->parameters.ends_with(']') ? max - 1 : max;
    if (arguments.size() < min || arguments.size() > max)
        throw InputError("syntax error: " + std::string(command) + " takes " +
                         std::string(max == 0 ? "no arguments" : entry->parameters));
    return entry->handle(*this, arguments);
}

std::string Session::quit(const Arguments& /*arguments*/) {
    has_quit_ = true;
    return {};
}

std::string Session::boardsize(const Arguments& arguments) {
    if (parse_integer(arguments[0], 0, max_int) != board_size) throw InputError("unacceptable size");
    return clear_board({});
}

std::string Session::clear_board(const Arguments& /*arguments*/) {
    round_ = Round(Position(rules_, first_mover_));
    darks_lead_.reset();
    reset_clocks();
    return {};
}

std::string Session::play(const Arguments& arguments) {
    const Colour colour = parse_colour(arguments[0]);
    const std::optional<Colour> to_move = position().to_move();
    if (to_move != colour && lower_case(arguments[1]) == "pass") return {};
    try {
        if (to_move == opponent(colour)) throw InputError("it is " + title_of(opponent(colour)) + "'s turn");
        round_.play(parse_turn(position(), arguments[1]));
    } catch (const InputError& error) {
        throw InputError(std::string("illegal move: ") + error.what());
    }
    return {};
}

std::string Session::genmove(const Arguments& arguments) {
    const Colour colour = parse_colour(arguments[0]);
    if (position().to_move() != colour) return "pass";
    const auto began = std::chrono::steady_clock::now();
    const Turn turn = engine_.choose(position(), request_for(colour));
    round_.play(turn);
    if (auto& clock = clocks_[colour])
        clock->spend(std::chrono::ceil<milliseconds>(std::chrono::steady_clock::now() - began));
    return to_string(turn);
}

Request Session::request_for(Colour colour) const {
    const std::optional<Clock>& clock = clocks_[colour];
    Request request = limit_.value_or(clock ? Request{.book = true} : level_request(highest_level));
    if (clock)
        request.movetime = std::min(time_budget(*clock, position()), request.movetime.value_or(milliseconds::max()));
    if (darks_lead_) request.lead = colour == dark ? *darks_lead_ : -*darks_lead_;
    return request;
}

std::string Session::undo(const Arguments& /*arguments*/) {
    if (!round_.undo()) throw InputError("cannot undo");
    return {};
}

std::string Session::loadsgf(const Arguments& arguments) {
    const int before_move = arguments.size() > 1 ? parse_integer(arguments[1], 1, max_int) : max_int;
    Match match;
    try {
        read_records(os::read_file(arguments[0], max_record_bytes), arguments[0], {rules_, first_mover_},
                     [&](Record& record) { match = std::move(record.match); });
    } catch (const InputError& error) {
        throw InputError(std::string("cannot load file: ") + error.what());
    }
    rules_ = match.rules();
    clear_board({});
    round_ = match.round();
    while (round_.turns().size() >= static_cast<std::size_t>(before_move)) round_.undo();
    darks_lead_ = match.lead_into_last_round(dark);
    return {};
}

std::string Session::all_legal(const Arguments& arguments) const {
    std::string lines;
    if (position().to_move() == parse_colour(arguments[0]))
        position().legal_moves().for_each([&](Move move) { lines += (lines.empty() ? "" : "\n") + to_string(move); });
    return lines;
}

std::string Session::final_score(const Arguments& /*arguments*/) const { return score_text(position()); }

std::string Session::showboard(const Arguments& /*arguments*/) const {
    std::string text = "\n   a b c d e f g h i j\n";
    int number = board_size;
    for (const std::string& row : board_rows(position())) {
        text += (number < board_size ? " " : "") + std::to_string(number);
        --number;
        for (const char mark : row) text += {' ', mark};
        text += '\n';
    }
    return text + "Dark " + std::to_string(position().score(dark)) + ", Light " +
           std::to_string(position().score(light)) + ". " +
           (position().is_over() ? "The round is over." : title_of(position().mover()) + " to move.");
}

std::string Session::time_settings(const Arguments& arguments) {
    TimeControl control{parse_seconds(arguments[0]), parse_seconds(arguments[1]),
                        parse_integer(arguments[2], 0, max_int)};
    if (control.period == milliseconds::zero()) control.period_moves = 0;
    is_untimed_ = control.period > milliseconds::zero() && control.period_moves == 0;
    time_control_ = is_untimed_ ? std::nullopt : std::optional(control);
    reset_clocks();
    return {};
}

std::string Session::time_left(const Arguments& arguments) {
    const Colour colour = parse_colour(arguments[0]);
    // Some controllers let a clock run below zero.
    const milliseconds left = std::max(parse_seconds(arguments[1], -max_int), milliseconds::zero());
    const int moves_owed = parse_integer(arguments[2], 0, max_int);
    if (!is_untimed_) clocks_[colour].emplace(time_control_.value_or(TimeControl())).set(left, moves_owed);
    return {};
}

void Session::reset_clocks() { clocks_.fill(time_control_ ? std::optional(Clock(*time_control_)) : std::nullopt); }

std::string Session::set_rules(const Arguments& arguments) {
    rules_ = parse_rules(arguments[0]);
    return clear_board({});
}

std::string Session::set_first_mover(const Arguments& arguments) {
    first_mover_ = parse_colour(arguments[0]);
    return clear_board({});
}

std::string Session::set_lead(const Arguments& arguments) {
    const Colour colour = parse_colour(arguments[0]);
    const int lead = parse_integer(arguments[1], -max_lead, max_lead);
    darks_lead_ = colour == dark ? lead : -lead;
    return {};
}

std::string Session::get_or_set_position(const Arguments& arguments) {
    if (arguments.empty()) return to_position_string(position());
    round_ = Round(parse_position(rules_, arguments[0]));
    return {};
}

std::string Session::state(const Arguments& /*arguments*/) const { return to_state_json(position()); }

}  // namespace cathedral::gtp
