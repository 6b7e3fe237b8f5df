#include "fuzz/parsers.hpp"

#include <sstream>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "gtp/protocol.hpp"
#include "gtp/session.hpp"
#include "notation/arrangements.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "notation/state.hpp"
#include "records/record.hpp"
#include "rules/random_move.hpp"
#include "server/game/referee.hpp"
#include "server/protocol/messages.hpp"
#include "server/protocol/requests.hpp"

namespace cathedral::fuzz {

namespace {

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(std::string("broken promise: ") + promise);
}

// Only an InputError counts as a refusal.
template <class Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        require(*error.what() != 0, "a refusal has a reason");
        require(without_controls(error.what()) == error.what(), "a refusal can't steer a terminal");
        return std::nullopt;
    }
}

// The first line is a rule set.
std::optional<Rules> take_rules(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return unless_refused([&] { return parse_rules(line); });
}

std::vector<Record> records_in(std::string_view bytes) {
    std::vector<Record> records;
    RecordReader reader(bytes);
    while (auto record = reader.next()) records.push_back(std::move(*record));
    return records;
}

bool read_record(std::string_view input) {
    const auto records = unless_refused([&] { return records_in(input); });
    if (!records) return false;
    for (const Record& record : *records) {
        for (const RecordFormat format : {RecordFormat::sgf, RecordFormat::list, RecordFormat::course}) {
            const auto text = unless_refused([&] { return to_string(record, format); });
            require(text || format == RecordFormat::course, "any record can be written");
            if (!text || text->empty()) continue;
            losses_in(record, format);
            const std::vector<Record> again = records_in(*text);
            require(again.size() == 1, "a match stays one match");
            require(again[0].match.round().turns() == record.match.round().turns(), "the moves survive");
            if (format == RecordFormat::course) continue;
            require(again[0].match.position() == record.match.position(), "the position survives");
            require(format != RecordFormat::sgf || to_string(again[0]) == *text, "clean SGF is written as it was read");
        }
    }
    return true;
}

bool read_moves(std::string_view input) {
    const auto rules = take_rules(input);
    if (!rules) return false;
    Position position(*rules);
    bool all_legal = true;
    for (const std::string_view text : split(input, '\n')) {
        unless_refused([&] { return parse_piece(text); });
        unless_refused([&] { return parse_turn(position, text); });
        const auto turn = unless_refused([&] { return read_turn(position, text); });
        all_legal = all_legal && turn;
        if (!turn) continue;
        require(position.is_legal(turn->move), "an accepted move is legal");
        require(parse_turn(position, to_string(*turn)) == *turn, "a move is read back");
        position.play(*turn);
    }
    return all_legal;
}

bool read_position(std::string_view input) {
    const auto rules = take_rules(input);
    if (!rules) return false;
    auto position = unless_refused([&] { return parse_position(*rules, trim(input)); });
    if (!position) return false;
    Random random(input.size());
    for (int moves = 0; !position->is_over(); ++moves) {
        require(moves < 1000, "a round ends");
        require(parse_position(*rules, to_position_string(*position)) == *position, "a position is read back");
        position->play(random_move(*position, random));
    }
    return !to_state_json(*position).empty();
}

bool read_rules(std::string_view input) {
    const auto rules = unless_refused([&] { return parse_rules(input); });
    require(!rules || parse_rules(to_string(*rules)) == *rules, "a rule set is read back");
    return rules.has_value();
}

bool read_gtp(std::string_view input) {
    gtp::Session session({}, dark, gtp::engine_player({.memory_megabytes = 8}, Request{.playouts = 1}));
    std::istringstream in{std::string(input)};
    bool all_obeyed = true;
    while (auto line = gtp::read_line(in)) {
        // The input must not choose which file is opened.
        if (line->command == "loadsgf" && !line->arguments.empty())
            line->arguments[0] = CATHEDRAL_FUZZ_SEEDS "/record/match.sgf";
        if (line->command == "printsgf") line->arguments.clear();
        const std::string before = session.execute("cathedral-position", {});
        std::ostringstream out;
        gtp::respond(out, *line, [&] { return session.execute(line->command, line->arguments); });
        const std::string response = out.str();
        require(response.find("\n\n") == response.size() - 2, "a response has one end");
        if (response.starts_with('=')) continue;
        require(session.execute("cathedral-position", {}) == before, "a refused command changes nothing");
        all_obeyed = false;
    }
    return all_obeyed;
}

server::Holder holder_for(const server::request::Sitter& sitter, Colour by) {
    return sitter.as_player ? server::Holder::of({.key = by}) : server::Holder{sitter.name, sitter.secret_hash};
}

void obey(const server::request::Any& body, Colour by, server::Game& game, server::Millis now) {
    namespace request = server::request;
    server::Referee referee(game, now);
    if (const auto* create = std::get_if<request::Create>(&body)) {
        game = server::Game(create->game, create->terms);
        referee.seat(holder_for(create->sitter, by), create->colour);
    }
    if (const auto* refusal = std::get_if<server::Refused>(&body)) throw server::Refused(*refusal);
    if (std::holds_alternative<request::Other>(body))
        throw server::Refused(server::Code::bad_request, {"other", "it is not about a game"});
    if (!game.exists()) return;
    if (const auto* join = std::get_if<request::Join>(&body)) referee.seat(holder_for(join->sitter, by));
    if (const auto* claim = std::get_if<request::Claim>(&body)) referee.claim(claim->secret_hash, {.key = by});
    if (!game.seat(by)) return;
    if (const auto* play = std::get_if<request::Play>(&body)) referee.move(by, play->turn, play->move);
    if (const auto* offer = std::get_if<request::Offer>(&body)) referee.offer(by, offer->what);
    if (const auto* answer = std::get_if<request::Answer>(&body)) referee.answer(by, answer->offer, answer->accept);
    if (std::holds_alternative<request::Resign>(body)) referee.resign(by);
    if (std::holds_alternative<request::Cancel>(body)) referee.cancel();
    if (std::holds_alternative<request::GiveTime>(body)) referee.give_time(by);
    referee.check_time();
}

// One message a line, from Light if the line starts with a space.
bool read_requests(std::string_view input) {
    server::Game game;
    server::Millis now{};
    bool all_obeyed = true;
    std::istringstream in{std::string(input)};
    for (std::string line; std::getline(in, line); now += std::chrono::seconds(line.size() / 10)) {
        const server::Request request = server::parse_request(line, 8);
        try {
            server::Game changed = game;
            obey(request.body, line.starts_with(' ') ? light : dark, changed, now);
            game = std::move(changed);
            if (game.exists())
                require(!server::message::game_ok(request.ref, game, dark, 0, {}, {now}).empty(),
                        "a game can be described");
        } catch (const server::Refused& refusal) {
            require(!server::message::error(request.ref, refusal).empty(), "a refusal can be sent");
            all_obeyed = false;
        }
    }
    return all_obeyed;
}

}  // namespace

const std::map<std::string_view, Parser>& parsers() {
    static const std::map<std::string_view, Parser> table{{"record", read_record},     {"move", read_moves},
                                                          {"position", read_position}, {"rules", read_rules},
                                                          {"gtp", read_gtp},           {"request", read_requests}};
    return table;
}

}  // namespace cathedral::fuzz
