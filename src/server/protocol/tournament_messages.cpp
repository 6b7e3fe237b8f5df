#include "server/protocol/tournament_messages.hpp"

#include <sstream>

#include "base/csv.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "server/game/secrets.hpp"
#include "server/protocol/names.hpp"
#include "server/tournaments/rulings.hpp"

namespace cathedral::server {

namespace {

using tournaments::Attendance;
using tournaments::Standing;
using tournaments::Tournament;

constexpr std::size_t max_tournament_name_length = 60;

std::string tournament_name_in(const Fields& fields) {
    std::string name(trim(fields.text("name")));
    if (name.empty()) refuse_request(Problem("name-blank", "`name` has no visible character"));
    if (const auto fault = fault_in_name(name, max_tournament_name_length)) refuse_request(*fault);
    return name;
}

std::vector<std::string_view> tie_break_names_of(const Tournament& tournament) {
    std::vector<std::string_view> names;
    for (const tournaments::TieBreak tie_break : tie_breaks_of(tournament.plan.system))
        names.push_back(tournaments::tie_break_names.at(static_cast<std::size_t>(tie_break)));
    return names;
}

bool has_withdrawn(const Tournament& tournament, const Standing& standing) {
    return tournament.table.entrants[standing.entrant].attendance != Attendance::present;
}

}  // namespace

tournaments::Plan plan_in(const Fields& fields, const PlayerCard& organiser, std::int64_t unix_time) {
    const auto seconds = [&](const char* key, int min, int otherwise) {
        return std::chrono::seconds(fields.has(key) ? fields.whole(key, min, 3600) : otherwise);
    };
    const auto& systems = tournaments::system_names;
    const auto system =
        tournaments::named<tournaments::System>(systems, fields.one_of("system", {systems.begin(), systems.end()}));
    const bool is_swiss = system == tournaments::System::swiss;
    fields.get("clock");  // Without one, a single player could hold up everyone.
    const Terms terms = terms_in(fields);
    return {.id = game_id_for("tournament:" + organiser.id + secret_in(fields)),
            .name = tournament_name_in(fields),
            .organiser = organiser,
            .system = system,
            .swiss_rounds = is_swiss ? static_cast<int>(fields.whole("rounds", 1, tournaments::max_swiss_rounds)) : 0,
            .rules = terms.rules,
            .clock = terms.clock.value(),
            .rated = terms.rated,
            .listed = terms.listed,
            .between_rounds = seconds("break_seconds", 0, 30),
            .no_show = seconds("no_show_seconds", 1, 120),
            .created_at = unix_time};
}

Json head_of(const tournaments::Plan& plan, const tournaments::Progress& progress) {
    // Until two have entered, what the organiser asked for says more than that no round is possible.
    const bool awaits_entrants = progress.phase == tournaments::Phase::open && progress.rounds == 0;
    return {{"id", plan.id},
            {"name", plan.name},
            {"system", name_of(plan.system)},
            {"rounds", awaits_entrants ? plan.swiss_rounds : progress.rounds},
            {"round", progress.round},
            {"status", name_of(progress.phase)},
            {"clock", json_of(std::optional(plan.clock))},
            {"rules", to_string(plan.rules)},
            {"rated", plan.rated},
            {"listed", plan.listed},
            {"organiser", json_of(plan.organiser)},
            {"entrants", progress.entrants},
            {"created", plan.created_at}};
}

Json state_of(const Tournament& tournament, std::optional<Millis> next_round_in) {
    Json standings = Json::array();
    for (const Standing& standing : tournament.standings())
        standings.push_back({{"rank", standing.rank},
                             {"player", json_of(tournament.players[standing.entrant])},
                             {"points", standing.points},
                             {"tie_breaks", standing.tie_breaks},
                             {"won", standing.won},
                             {"drawn", standing.drawn},
                             {"lost", standing.lost},
                             {"withdrawn", has_withdrawn(tournament, standing)}});
    Json removed = Json::array();
    for (std::size_t entrant = 0; entrant < tournament.players.size(); ++entrant)
        if (tournament.table.entrants[entrant].attendance == Attendance::removed)
            removed.push_back(json_of(tournament.players[entrant]));

    Json state = head_of(tournament.plan, tournament.progress());
    state["closing"] = tournament.closing;
    state["next_round_in"] = next_round_in ? Json(next_round_in->count()) : Json();
    state["break_seconds"] = tournament.plan.between_rounds.count();
    state["no_show_seconds"] = tournament.plan.no_show.count();
    state["tie_breaks"] = tie_break_names_of(tournament);
    state["standings"] = std::move(standings);
    state["removed"] = std::move(removed);
    state["pairings"] = json_of(tournament, tournament.pairings());
    return state;
}

Json json_of(const Tournament& tournament, const tournaments::Pairings& pairings) {
    Json list = Json::array();
    for (const tournaments::Pairing& pairing : pairings) {
        const auto outcome = pairing.outcome();
        list.push_back({{"board", list.size() + 1},
                        {"dark", tournament.players[pairing.dark].id},
                        {"light", pairing.light ? Json(tournament.players[*pairing.light].id) : Json()},
                        {"game", pairing.light ? Json(pairing.game) : Json()},
                        {"result", outcome ? Json(name_of(*outcome)) : Json()},
                        {"forfeit", pairing.forfeit},
                        {"corrected", pairing.correction.has_value()}});
    }
    return list;
}

std::string standings_csv(const Tournament& tournament) {
    std::ostringstream csv;
    csv << "rank,name,rating,points,";
    for (const std::string_view name : tie_break_names_of(tournament)) csv << name << ',';
    csv << "won,drawn,lost,withdrawn\n" << std::boolalpha;
    for (const Standing& standing : tournament.standings()) {
        csv << standing.rank << ',' << csv_text(tournament.players[standing.entrant].name) << ','
            << tournament.table.entrants[standing.entrant].rating << ',' << standing.points << ',';
        for (const double value : standing.tie_breaks) csv << value << ',';
        csv << standing.won << ',' << standing.drawn << ',' << standing.lost << ','
            << has_withdrawn(tournament, standing) << '\n';
    }
    return csv.str();
}

}  // namespace cathedral::server
