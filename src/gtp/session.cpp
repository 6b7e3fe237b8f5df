#include "gtp/session.hpp"

#include <algorithm>
#include <ctime>
#include <system_error>
#include <utility>

#include "base/numbers.hpp"
#include "base/strings.hpp"
#include "display/text_picture.hpp"
#include "gtp/time_budget.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "notation/state.hpp"
#include "os/files.hpp"
#include "records/record.hpp"
#include "text/reasons.hpp"

namespace cathedral::gtp {

namespace {

std::string list_time_systems() {
    std::string names;
    for (const std::string_view name : time_systems) names += (names.empty() ? "" : " ") + std::string(name);
    return names;
}

// A controller saves over its last game, but a slip of the name must not cost some other file.
void refuse_to_replace_other_file(const std::string& path) {
    if (!std::filesystem::is_regular_file(path)) return;
    const std::string text = os::read_file(path);
    if (!trim(text).empty() && !trim(text).starts_with("(;"))
        throw InputError("cannot save file: " + path + " exists, and is not SGF");
}

std::string cpu_seconds() { return std::to_string(static_cast<double>(std::clock()) / CLOCKS_PER_SEC); }

}  // namespace

struct Session::Entry {
    std::string_view name;
    std::string_view parameters;  // as check_arguments has them
    std::function<std::string(Session&, const Arguments&)> handle;
};

const std::vector<Session::Entry>& Session::entries() {
    const auto answer = [](auto text) {
        return [text](Session& /*session*/, const Arguments& /*arguments*/) { return text(); };
    };
    const auto about_player = [](std::string Player::*text) {
        return [text](Session& session, const Arguments& /*arguments*/) { return session.player_.*text; };
    };
    const auto for_clocks = [](void (Timekeeper::*command)(const Arguments&)) {
        return [command](Session& session, const Arguments& arguments) {
            (session.time_.*command)(arguments);
            return std::string();
        };
    };
    const auto known = [](Session& /*session*/, const Arguments& arguments) {
        return find_entry(arguments[0]) != nullptr ? "true" : "false";
    };
    static const std::vector<Entry> table{
        {"protocol_version", "", answer([] { return "2"; })},
        {"name", "", about_player(&Player::name)},
        {"version", "", about_player(&Player::version)},
        {"known_command", "COMMAND", known},
        {"list_commands", "", answer(list_commands)},
        {"quit", "", &Session::quit},
        {"boardsize", "SIZE", &Session::boardsize},
        {"clear_board", "", &Session::clear_board},
        {"komi", "POINTS", [](Session& /*session*/, const Arguments& arguments) { return komi(arguments); }},
        {"play", "COLOUR MOVE", &Session::play},
        {"genmove", "COLOUR", &Session::genmove},
        {"reg_genmove", "COLOUR", &Session::reg_genmove},
        {"undo", "", &Session::undo},
        {"loadsgf", "FILE [MOVE_NUMBER]", &Session::loadsgf},
        {"printsgf", "[FILE]", &Session::printsgf},
        {"all_legal", "COLOUR", &Session::all_legal},
        {"final_score", "", &Session::final_score},
        {"showboard", "", &Session::showboard},
        {"time_settings", "MAIN_SECONDS PERIOD_SECONDS PERIOD_MOVES", for_clocks(&Timekeeper::time_settings)},
        {"time_left", "COLOUR SECONDS MOVES", for_clocks(&Timekeeper::time_left)},
        {"kgs-time_settings", "KIND [NUMBER] [NUMBER] [NUMBER]", for_clocks(&Timekeeper::kgs_time_settings)},
        {"kata-time_settings", "KIND [NUMBER] [NUMBER] [NUMBER] [NUMBER]", for_clocks(&Timekeeper::kata_time_settings)},
        {"kata-list_time_settings", "", answer(list_time_systems)},
        {"cputime", "", answer(cpu_seconds)},
        {"set_random_seed", "SEED", &Session::set_random_seed},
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

Session::Session(const Rules& rules, Colour first_mover, Player player)
    : rules_(rules), first_mover_(first_mover), round_(Position(rules, first_mover)), player_(std::move(player)) {}

std::string Session::execute(std::string_view command, const Arguments& arguments) {
    const Entry* entry = find_entry(command);
    if (entry == nullptr) throw InputError("unknown command");
    check_arguments(command, entry->parameters, arguments.size());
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
    time_.reset();
    return {};
}

// To accept other komi and ignore it would give the wrong winner.
std::string Session::komi(const Arguments& arguments) {
    if (parse_real(arguments[0], -max_int, max_int) != 0)
        throw InputError("unacceptable komi: it must be 0; cathedral-rules can give a bonus, as in bonus=light:6");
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
    const std::optional<Turn> turn = choose();
    if (!turn) return "resign";
    round_.play(*turn);
    time_.spend(colour, std::chrono::ceil<milliseconds>(std::chrono::steady_clock::now() - began));
    return to_string(*turn);
}

std::string Session::reg_genmove(const Arguments& arguments) const {
    if (position().to_move() != parse_colour(arguments[0])) return "pass";
    const std::optional<Turn> turn = choose();
    return turn ? to_string(*turn) : "resign";
}

std::optional<Turn> Session::choose() const {
    const Colour colour = position().mover();
    Request request;
    if (const auto& clock = time_.clock(colour)) request.movetime = time_budget(*clock, position());
    if (darks_lead_) request.lead = colour == dark ? *darks_lead_ : -*darks_lead_;
    return player_.choose(position(), request);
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

std::string Session::printsgf(const Arguments& arguments) const {
    Match match(round_.position_before(0));
    for (const Turn& turn : round_.turns()) match.play(turn);
    const std::string sgf = to_string(make_record(match));
    if (arguments.empty() || arguments[0] == "-") return std::string(trim(sgf));
    try {
        refuse_to_replace_other_file(arguments[0]);
        os::replace_file(arguments[0], sgf);
    } catch (const std::system_error& error) {
        throw InputError(std::string("cannot save file: ") + error.what());
    }
    return {};
}

std::string Session::all_legal(const Arguments& arguments) const {
    std::string lines;
    if (position().to_move() == parse_colour(arguments[0]))
        position().legal_moves().for_each([&](Move move) { lines += (lines.empty() ? "" : "\n") + to_string(move); });
    return lines;
}

std::string Session::final_score(const Arguments& /*arguments*/) const { return score_text(position()); }

std::string Session::showboard(const Arguments& /*arguments*/) const { return "\n" + to_text_picture(position()); }

std::string Session::set_random_seed(const Arguments& arguments) const {
    // GNU Go's seeds are signed.
    const std::uint64_t seed = arguments[0].starts_with('-')
                                   ? static_cast<std::uint64_t>(parse_integer<std::int64_t>(arguments[0], INT64_MIN, 0))
                                   : parse_integer<std::uint64_t>(arguments[0], 0, UINT64_MAX);
    if (player_.set_seed) player_.set_seed(seed);
    return {};
}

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
