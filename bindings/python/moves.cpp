#include "notation/moves.hpp"

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "rl/actions.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

Bitboard squares_in(std::string_view list) {
    Bitboard squares = 0;
    for (const std::string_view name : split(list, ',')) {
        const Square square = parse_square(name);
        if (contains(squares, square))
            throw InputError("square-twice", "{square} is named twice", {{"square", square_name(square)}});
        squares |= bit(square);
    }
    return squares;
}

Turn turn_in(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<Move> move = Move::covering(squares_in(text.substr(0, slash)));
    if (!move) throw InputError("no-such-shape", "no piece has the shape of {'text'}", {{"text", text}});
    return {*move, slash == std::string_view::npos ? 0 : squares_in(text.substr(slash + 1))};
}

// A spared piece may be known by all its squares or by its first, and the text is the same for both.
bool is_same(const Turn& a, const Turn& b) {
    return a.move == b.move && (a.spared == b.spared || to_string(a) == to_string(b));
}

void bind_move(nb::module_& module) {
    nb::class_<Turn>(module, "Move", nb::is_final(), nb::pooled(),
                     "A piece on its squares. It never changes, and `str(move)` is the usual notation.")
        .def(
            "__init__", [](Turn* self, std::string_view text) { new (self) Turn(turn_in(text)); }, "text"_a,
            "Reads squares, as in `a9,b9,b10`. Only a position can say whether the move is legal.")
        .def_static(
            "from_action", [](std::int64_t action) { return Turn{rl::move_of(action)}; }, "action"_a,
            "The move with that number.")
        .def_prop_ro(
            "action", [](const Turn& turn) { return rl::action_of(turn.move); },
            "Its number, which is the same in every position and leaves out what it spares.")
        .def_prop_ro(
            "piece", [](const Turn& turn) { return name_of(turn.move.kind()); }, "The piece's name, such as `inn`.")
        .def_prop_ro(
            "size", [](const Turn& turn) { return turn.move.size(); }, "How many squares it covers.")
        .def_prop_ro(
            "squares", [](const Turn& turn) { return names_of(turn.move.squares()); },
            "The squares that it covers, by row and then by column.")
        .def(
            "transformed",
            [](const Turn& turn, std::int64_t symmetry) {
                const Symmetry map = symmetry_of(symmetry);
                return Turn{map(turn.move), map(turn.spared)};
            },
            "symmetry"_a, "The same move in `position.transformed(symmetry)`.")
        .def("__str__", [](const Turn& turn) { return to_string(turn); })
        .def("__repr__", [](const Turn& turn) { return "Move('" + to_string(turn) + "')"; })
        .def("__eq__", &is_same, nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", [](const Turn& turn) { return turn.move.id(); })
        .def("__reduce__", [](const Turn& turn) -> AnyTuple {
            return nb::make_tuple(nb::type<Turn>(), nb::make_tuple(to_string(turn)));
        });
}

bool holds(const Moves& moves, nb::handle item) {
    const Turn* turn = nullptr;
    if (item.is_none() || !nb::try_cast(item, turn, false) || turn->spared != 0) return false;
    bool found = false;
    moves.placements.for_each([&](Move move) { found = found || move == turn->move; });
    return found;
}

std::vector<Turn> turns_in(const Moves& moves) {
    std::vector<Turn> turns;
    turns.reserve(static_cast<std::size_t>(moves.placements.size()));
    moves.placements.for_each([&](Move move) { turns.push_back({move}); });
    return turns;
}

void bind_sequence(nb::module_& module) {
    const nb::object sequence = nb::module_::import_("collections.abc").attr("Sequence");
    nb::class_<Moves> type(module, "Moves", nb::is_final(), nb::pooled(),
                           nb::sig("class Moves(collections.abc.Sequence[Move])"),
                           "The moves that were legal when it was made, with the largest buildings first.");
    type.def("__len__", [](const Moves& moves) { return moves.placements.size(); })
        .def("__getitem__",
             [](const Moves& moves, std::int64_t index) {
                 const int size = moves.placements.size();
                 if (index < -size || index >= size) throw nb::index_error("there is no move at that index");
                 return Turn{moves.placements[static_cast<int>(index < 0 ? index + size : index)]};
             })
        .def("__getitem__",
             [](const Moves& moves, const nb::slice& slice) {
                 const auto [start, stop, step, length] = slice.compute(moves.placements.size());
                 std::vector<Turn> turns;
                 turns.reserve(length);
                 for (Py_ssize_t taken = 0; taken < static_cast<Py_ssize_t>(length); ++taken)
                     turns.push_back({moves.placements[static_cast<int>(start + taken * step)]});
                 return turns;
             })
        .def("__iter__",
             [](const Moves& moves) -> nb::typed<nb::iterator, Turn> { return nb::iter(nb::cast(turns_in(moves))); })
        .def("__contains__", &holds, nb::arg().none(), nb::sig("def __contains__(self, item: object, /) -> bool"))
        .def("__repr__", [](const Moves& moves) { return "<" + std::to_string(moves.placements.size()) + " moves>"; });
    for (const char* name : {"index", "count"}) type.attr(name) = sequence.attr(name);
    sequence.attr("register")(type);
}

}  // namespace

void bind_moves(nb::module_& module) {
    bind_move(module);
    bind_sequence(module);
}

}  // namespace cathedral::python
