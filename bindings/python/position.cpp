#include "base/input_error.hpp"
#include "display/svg_picture.hpp"
#include "display/text_picture.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "notation/state.hpp"
#include "rules/legality.hpp"
#include "rules/position_key.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

using PositionType = nb::class_<Position>;

void make_position(Position* self, std::string_view rules, std::string_view first,
                   std::optional<std::string_view> position, std::string_view moves) {
    const Colour first_mover = parse_colour(first);
    const Rules parsed = parse_rules(rules);
    Round round(position ? parse_position(parsed, *position) : Position(parsed, first_mover));
    if (!moves.empty()) play_moves(round, moves);
    new (self) Position(round.position());
}

void play(Position& position, const GivenMove& move) { position.play(legal_turn(position, move)); }

bool is_legal(const Position& position, const GivenMove& move) {
    try {
        legal_turn(position, move);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Position copy_of(const Position& position) { return position; }

void bind_play(PositionType& type) {
    type.def(
            "legal_moves", [](const Position& position) { return Moves(position); },
            "The mover's moves, each of which takes every capture. There are none once the round is over.")
        .def("play", &play, "move"_a,
             "Plays a move or its text. An illegal one raises ValueError, with the reason, and changes nothing.")
        .def(
            "after",
            [](const Position& position, const GivenMove& move) {
                Position after = position;
                play(after, move);
                return after;
            },
            "move"_a, "A copy in which the move has been played.")
        .def("copy", &copy_of, "A position that changes apart from this one.")
        .def("is_legal", &is_legal, "move"_a, "Whether `play` would accept the move.")
        .def("parse_move", &legal_turn, "move"_a,
             "The legal move that a text such as `inn 2 b10` means here. Raises ValueError as `play` does.")
        .def(
            "captures",
            [](const Position& position, const GivenMove& move) {
                const Turn turn = legal_turn(position, move);
                std::vector<Turn> captured;
                for (const Piece& piece : capturable_pieces(position, turn.move))
                    if ((piece.move.squares() & turn.spared) == 0) captured.push_back({piece.move});
                return captured;
            },
            "move"_a, "The pieces that a legal move would capture, each as the move that placed it.")
        .def(
            "transformed",
            [](const Position& position, std::int64_t symmetry) { return symmetry_of(symmetry)(position); },
            "symmetry"_a,
            "A copy of equal value: 0 to 3 turn it clockwise, and 4 to 7 first mirror it and swap the colours.");
}

void bind_facts(PositionType& type) {
    type.def_prop_ro(
            "rules", [](const Position& position) { return to_string(position.rules()); }, "The rule set.")
        .def_prop_ro(
            "to_move", [](const Position& position) { return position.to_move(); },
            "Who is to move, or None once the round is over. A player may move several times running.")
        .def_prop_ro(
            "is_over", [](const Position& position) { return position.is_over(); }, "Whether nobody can build.")
        .def_prop_ro(
            "cathedral_due", [](const Position& position) { return position.cathedral_due(); },
            "Whether the next move places the cathedral.")
        .def(
            "head_start_left",
            [](const Position& position, std::string_view colour) {
                return position.head_start_left(parse_colour(colour));
            },
            "colour"_a, "How many extra buildings that player's first turn still has, under `head-start`.")
        .def(
            "score",
            [](const Position& position, std::string_view colour) { return position.score(parse_colour(colour)); },
            "colour"_a, "The points against that player if the round ended now. Fewer is better.")
        .def(
            "margin",
            [](const Position& position, std::string_view colour) { return position.margin(parse_colour(colour)); },
            "colour"_a, "The opponent's score less that player's, without any bonus. More is better.")
        .def(
            "supply",
            [](const Position& position, std::string_view colour) {
                const Supply supply = position.supply(parse_colour(colour));
                nb::typed<nb::dict, nb::str, int> copies;
                for (const Kind kind : building_kinds) copies[lenient_str(name_of(kind))] = supply.copies(kind);
                return copies;
            },
            "colour"_a, "How many of each building that player has left.")
        .def(
            "buildings",
            [](const Position& position, std::string_view colour) {
                return names_of(position.buildings(parse_colour(colour)));
            },
            "colour"_a, "The squares that player has built on.")
        .def(
            "territory",
            [](const Position& position, std::string_view colour) {
                return names_of(position.territory(parse_colour(colour)));
            },
            "colour"_a, "The vacant squares where only that player may build.")
        .def(
            "open_ground", [](const Position& position) { return names_of(position.open_ground()); },
            "The vacant squares that nobody has claimed.")
        .def(
            "state",
            [](const Position& position) -> Fields {
                return nb::cast<nb::dict>(nb::module_::import_("json").attr("loads")(to_state_json(position)));
            },
            "The board, the pieces, the supplies and more, as GTP's `cathedral-state` gives them.");
}

void bind_forms(PositionType& type) {
    type.def("to_string", &to_position_string, "The position string, which holds everything but the rules.")
        .def(
            "svg",
            [](const Position& position, std::optional<Turn> highlight) {
                return to_svg(position, highlight ? highlight->move.squares() : 0);
            },
            "highlight"_a = nb::none(), "A whole SVG picture. It outlines the piece that a move placed.")
        .def("_repr_svg_", [](const Position& position) { return to_svg(position, 0); })
        .def("__str__", &to_text_picture)
        .def("__repr__",
             [](const Position& position) {
                 return "Position('" + to_string(position.rules()) + "', position='" + to_position_string(position) +
                        "')";
             })
        .def(
            "__eq__", [](const Position& a, const Position& b) { return a == b; }, nb::is_operator(),
            nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", [](const Position& position) { return key_of(position).hash() >> 4; })
        .def("__copy__", &copy_of)
        .def(
            "__deepcopy__", [](const Position& position, nb::handle /*memo*/) { return position; }, "memo"_a)
        .def("__reduce__", [](const Position& position) -> AnyTuple {
            return nb::make_tuple(nb::type<Position>(),
                                  nb::make_tuple(to_string(position.rules()), "dark", to_position_string(position)));
        });
}

}  // namespace

void bind_position(nb::module_& module) {
    PositionType type(module, "Position", nb::is_final(), nb::pooled(),
                      "One moment of a round. Only `play` changes it, so put a copy in a set or a dict.");
    type.def("__init__", &make_position, "rules"_a = "standard", "first"_a = "dark", "position"_a = nb::none(),
             "moves"_a = "",
             "The start of a round in which `first` builds first, or else a position string, and then the moves.");
    bind_play(type);
    bind_facts(type);
    bind_forms(type);
}

}  // namespace cathedral::python
