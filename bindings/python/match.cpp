#include "rules/match.hpp"

#include <nanobind/stl/tuple.h>

#include "base/input_error.hpp"
#include "display/svg_picture.hpp"
#include "notation/moves.hpp"
#include "notation/written_match.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

constexpr int pickle_version = 1;

// The version, the rules, the first mover, the start, each round's moves, an early ending and its winner.
using MatchState = std::tuple<int, std::string, std::string, std::optional<std::string>,
                              std::vector<std::vector<std::string>>, std::string, std::optional<std::string>>;

MatchState state_of(const Match& match) {
    const WrittenMatch written = to_written(match);
    const Result early = written.early_result.value_or(Result());
    return {pickle_version,
            to_string(written.rules),
            std::string(name_of(written.first_mover)),
            written.start,
            written.rounds,
            std::string(name_of(early.ending)),
            early.winner ? std::optional(std::string(name_of(*early.winner))) : std::nullopt};
}

void restore_match(Match* self, const MatchState& state) {
    const auto& [version, rules, first, start, rounds, ending_name, winner] = state;
    if (version != pickle_version) throw InputError("this match was pickled by another version of Cathedral");
    WrittenMatch written{parse_rules(rules), start, parse_colour(first), rounds};
    const std::optional<Ending> ending = ending_named(ending_name);
    if (!ending || winner.has_value() != is_a_loss(*ending)) throw InputError("this match's pickle is damaged");
    if (ending != Ending::score)
        written.early_result = Result{*ending, winner ? std::optional(parse_colour(*winner)) : std::nullopt};
    new (self) Match(replay(written));
}

void make_match(Match* self, std::string_view rules, std::string_view first, std::optional<std::string> position) {
    new (self) Match(replay({parse_rules(rules), std::move(position), parse_colour(first)}));
}

void require_unfinished(const Match& match) {
    if (match.is_over()) throw InputError("match-over", "the match is over");
}

void play_in(Match& match, const GivenMove& move) {
    require_unfinished(match);
    if (match.between_rounds()) throw InputError("round-over", "the round is over; next_round() starts another");
    match.play(legal_turn(match.position(), move));
}

void next_round(Match& match) {
    require_unfinished(match);
    if (!match.between_rounds()) throw InputError("round-not-over", "the round is not over");
    match.start_next_round();
}

std::vector<std::vector<Position>> positions_of(const Match& match) {
    std::vector<std::vector<Position>> rounds;
    for (const Round& round : match.rounds()) {
        std::vector<Position>& positions = rounds.emplace_back();
        for (std::size_t index = 0; index <= round.turns().size(); ++index)
            positions.push_back(round.position_before(index));
    }
    return rounds;
}

std::string describe_match(const Match& match) {
    return "<Match of " + to_string(match.rules()) + ", " +
           (match.is_over() ? "over" : "in round " + std::to_string(match.rounds().size())) + ": Dark " +
           std::to_string(match.total(dark)) + ", Light " + std::to_string(match.total(light)) + ">";
}

void bind_match_facts(nb::class_<Match>& type) {
    type.def_prop_ro(
            "rules", [](const Match& match) { return to_string(match.rules()); }, "The rule set.")
        .def_prop_ro(
            "position", [](const Match& match) { return match.position(); }, nb::rv_policy::move,
            "A copy of the current position. To change the match, use its own `play`.")
        .def_prop_ro(
            "moves",
            [](const Match& match) {
                std::vector<std::vector<Turn>> rounds;
                for (const Round& round : match.rounds()) rounds.push_back(round.turns());
                return rounds;
            },
            nb::rv_policy::move, "A list for each round that has begun.")
        .def_prop_ro("positions", &positions_of, nb::rv_policy::move,
                     "For each round, the position before each move, and then the last one.")
        .def_prop_ro(
            "is_over", [](const Match& match) { return match.is_over(); }, "Whether it has ended, in any way.")
        .def_prop_ro(
            "between_rounds", [](const Match& match) { return match.between_rounds(); },
            "Whether a round has ended, and another is waiting for `next_round`.")
        .def_prop_ro(
            "winner", [](const Match& match) { return match.winner(); }, "None for a draw, and until it is over.")
        .def_prop_ro(
            "ending",
            [](const Match& match) {
                const std::optional<Result> result = match.result();
                return result ? std::optional(name_of(result->ending)) : std::nullopt;
            },
            "`score`, `resigned`, `time`, `forfeit`, `cancelled`, or `agreed` for a draw by agreement. None until it "
            "is over.")
        .def(
            "total", [](const Match& match, std::string_view colour) { return match.total(parse_colour(colour)); },
            "colour"_a, "That player's points from the rounds that have ended, less any bonus. The lower total wins.")
        .def(
            "lead",
            [](const Match& match, std::string_view colour) {
                return match.lead_into_last_round(parse_colour(colour));
            },
            "colour"_a,
            "How many points that player was ahead when the last round began, with any bonus. None before then.");
}

}  // namespace

void bind_match(nb::module_& module) {
    nb::class_<Match> type(module, "Match", nb::is_final(),
                           "Rounds in which the first move alternates, with every move that was made.");
    type.def("__init__", &make_match, "rules"_a = "standard", "first"_a = "dark", "position"_a = nb::none(),
             "A match with no moves. One that starts from a position string has only that round.")
        .def("play", &play_in, "move"_a, "Plays a move or its text, as `Position.play` does.")
        .def("next_round", &next_round, "Starts the next round. Raises ValueError unless `between_rounds` is true.")
        .def(
            "resign",
            [](Match& match, std::string_view colour) {
                require_unfinished(match);
                match.resign(parse_colour(colour));
            },
            "colour"_a, "Ends the match, which that player loses.")
        .def(
            "agree_draw",
            [](Match& match) {
                require_unfinished(match);
                match.end_early({Ending::agreed});
            },
            "Ends the match as a draw, whatever the score.")
        .def(
            "undo", [](Match& match) { return match.undo(); },
            "Takes back a resignation or an agreed draw, or else the last move. Returns False if there is none.")
        .def(
            "copy", [](const Match& match) { return match; }, "A match that changes apart from this one.")
        .def("__repr__", &describe_match)
        .def("_repr_svg_",
             [](const Match& match) {
                 const std::vector<Turn>& turns = match.round().turns();
                 return to_svg(match.position(), turns.empty() ? 0 : turns.back().move.squares());
             })
        .def("__setstate__", &restore_match)
        .def("__reduce__", [](const Match& match) -> AnyTuple {
            return nb::make_tuple(nb::module_::import_("copyreg").attr("__newobj__"), nb::make_tuple(nb::type<Match>()),
                                  state_of(match));
        });
    bind_match_facts(type);
}

}  // namespace cathedral::python
