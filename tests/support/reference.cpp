#include "support/reference.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace cathedral::reference {

namespace {

using Picture = std::vector<std::string>;
using Grid = std::array<bool, 100>;

std::map<std::string, Picture> pictures(Colour colour) {
    return {{"tavern", {"#"}},
            {"stable", {"##"}},
            {"inn", {"##", ".#"}},
            {"bridge", {"###"}},
            {"square", {"##", "##"}},
            {"manor", {"###", ".#."}},
            {"infirmary", {".#.", "###", ".#."}},
            {"castle", {"###", "#.#"}},
            {"tower", {"##.", ".##", "..#"}},
            {"abbey", colour == dark ? Picture{"##.", ".##"} : Picture{".##", "##."}},
            {"academy", colour == dark ? Picture{".##", "##.", ".#."} : Picture{"##.", ".##", ".#."}},
            {"cathedral", {".#.", "###", ".#.", ".#."}}};
}

Picture turned(const Picture& picture) {
    Picture result(picture[0].size());
    for (const std::string& row : picture)
        for (std::size_t column = 0; column < row.size(); ++column) result[column].insert(0, 1, row[column]);
    return result;
}

void add_everywhere(const Picture& picture, std::set<Cells>& found) {
    const int height = static_cast<int>(picture.size());
    const int width = static_cast<int>(picture[0].size());
    for (int corner = 0; corner < 100; ++corner) {
        if (corner / 10 + height > 10 || corner % 10 + width > 10) continue;
        Cells cells;
        for (int row = 0; row < height; ++row)
            for (int column = 0; column < width; ++column)
                if (picture[height - 1 - row][column] == '#') cells.push_back(corner + 10 * row + column);
        found.insert(cells);
    }
}

using Placements = std::map<std::string, std::vector<Placement>>;

Placements list_placements(Colour colour) {
    Placements placements;
    for (auto [kind, picture] : pictures(colour)) {
        std::set<Cells> found;
        for (int turn = 0; turn < 4; ++turn, picture = turned(picture)) add_everywhere(picture, found);
        for (const Cells& cells : found) placements[kind].push_back({kind, cells});
    }
    return placements;
}

const Placements& on_empty_board(Colour colour) {
    static const std::array lists{list_placements(dark), list_placements(light)};
    return lists[colour];
}

template <class Test>
bool any(const Cells& cells, Test test) {
    return std::any_of(cells.begin(), cells.end(), test);
}

bool overlap(const Cells& some, const Cells& others) {
    return any(some, [&](int cell) { return std::binary_search(others.begin(), others.end(), cell); });
}

template <class Test>
Grid covered_by(const Game& game, Test counts) {
    Grid grid{};
    for (const Standing& piece : game.pieces)
        if (counts(piece))
            for (const int cell : piece.placement.cells) grid[cell] = true;
    return grid;
}

std::vector<const Placement*> fitting(const Game& game, Colour colour, const std::set<std::string>& kinds) {
    const Grid occupied = covered_by(game, [](const Standing&) { return true; });
    const auto barred = [&](int cell) { return occupied[cell] || game.territory[cell] == opponent(colour); };
    std::vector<const Placement*> moves;
    for (const std::string& kind : kinds)
        for (const Placement& placement : on_empty_board(colour).at(kind))
            if (!any(placement.cells, barred)) moves.push_back(&placement);
    return moves;
}

bool meet(int a, int b, bool corners_count) {
    const int across = std::abs(a % 10 - b % 10);
    const int up = std::abs(a / 10 - b / 10);
    return (corners_count ? std::max(across, up) : across + up) == 1;
}

bool touch(const Cells& some, const Cells& others) {
    return any(some, [&](int a) { return any(others, [&](int b) { return meet(a, b, true); }); });
}

std::vector<Cells> groups_of(Grid grid, bool value, bool corners_count) {
    std::vector<Cells> groups;
    for (int first = 0; first < 100; ++first) {
        if (grid[first] != value) continue;
        Cells group{first};
        grid[first] = !value;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (int cell = std::max(0, group[next] - 11); cell < std::min(100, group[next] + 12); ++cell) {
                if (grid[cell] != value || !meet(group[next], cell, corners_count)) continue;
                grid[cell] = !value;
                group.push_back(cell);
            }
        }
        std::sort(group.begin(), group.end());
        groups.push_back(group);
    }
    return groups;
}

// One player's view of the city.
struct View {
    Colour colour;
    Grid own;
    Grid boundary;
    std::vector<Cells> areas;

    bool touches_only(const Cells& covered, const Cells& area) const {
        return std::all_of(areas.begin(), areas.end(),
                           [&](const Cells& other) { return touch(covered, other) == (other == area); });
    }

    bool holds_island(const Cells& area) const {
        const std::vector<Cells> groups = groups_of(boundary, true, false);
        return std::any_of(groups.begin(), groups.end(), [&](const Cells& group) {
            return any(group, [&](int cell) { return own[cell]; }) && touches_only(group, area);
        });
    }
};

JudgedArea judge_area(const Game& game, const View& view, const Cells& cells) {
    const Rules& rules = game.rules;
    const bool cathedral_bounds = rules.cathedral_role != CathedralRole::capturable;
    JudgedArea area{cells};
    bool touches_own = false;
    for (const Standing& piece : game.pieces) {
        const Cells& covered = piece.placement.cells;
        if (piece.owner == view.colour)
            touches_own = touches_own || touch(covered, cells);
        else if (!piece.owner && cathedral_bounds ? view.touches_only(covered, cells) : overlap(covered, cells))
            area.foreign.push_back(piece);
    }
    const auto on_edge = [](int cell) { return cell < 10 || cell >= 90 || cell % 10 == 0 || cell % 10 == 9; };
    const auto is_larger = [&](const Cells& other) { return other.size() > cells.size(); };
    if (!touches_own) area.hindrances.insert(Verdict::untouched);
    if (rules.city_wall == CityWall::open && any(cells, on_edge)) area.hindrances.insert(Verdict::on_edge);
    if (rules.largest_area == LargestArea::safe && std::none_of(view.areas.begin(), view.areas.end(), is_larger))
        area.hindrances.insert(Verdict::largest);
    if (rules.own_inside == OwnInside::blocks && area.foreign.empty() && view.holds_island(cells))
        area.hindrances.insert(Verdict::own_island);
    if (area.foreign.size() > 1) area.hindrances.insert(Verdict::two_foreign);
    if (area.foreign.size() == 1) {
        const Standing& alone = area.foreign.front();
        if (alone.spared) area.hindrances.insert(Verdict::left_standing);
        if (alone.owner || rules.cathedral_role != CathedralRole::wall) area.victim = alone;
    }
    return area;
}

void claim(Game& game, Colour colour, const JudgedArea& area) {
    for (const int cell : area.cells) game.territory[cell] = colour;
    if (!area.victim) return;
    const Cells& cleared = area.victim->placement.cells;
    for (const int cell : cleared) game.territory[cell] = colour;
    std::erase_if(game.pieces, [&](const Standing& piece) { return piece.placement.cells == cleared; });
}

void hand_on(Game& game, Colour mover) {
    for (const Colour next : {opponent(mover), mover}) {
        game.to_move = next;
        if (!game.legal_moves().empty()) return;
        if (game.rules.blocked == Blocked::out) game.is_out[next] = true;
    }
    game.to_move.reset();
}

}  // namespace

Game Game::start(const Rules& rules, Colour first_mover) {
    Game game{rules};
    game.to_move = rules.cathedral_start == CathedralStart::placed ? opponent(first_mover) : first_mover;
    if (rules.cathedral_start == CathedralStart::centre)
        game.pieces.push_back({{"cathedral", {34, 44, 53, 54, 55, 64}}});
    return game;
}

bool Game::cathedral_due() const {
    const bool stands = std::any_of(pieces.begin(), pieces.end(), [](const Standing& piece) { return !piece.owner; });
    if (!to_move || stands || has_built[*to_move]) return false;
    return rules.cathedral_start == (has_built[opponent(*to_move)] ? CathedralStart::delayed : CathedralStart::placed);
}

std::multiset<std::string> Game::supply(Colour colour) const {
    std::multiset<std::string> left{"tavern", "tavern", "stable",    "stable", "inn",   "inn",   "bridge",
                                    "square", "manor",  "infirmary", "castle", "tower", "abbey", "academy"};
    for (const Standing& piece : pieces)
        if (piece.owner == colour) left.erase(left.find(piece.placement.kind));
    return left;
}

int Game::score(Colour colour) const {
    std::size_t points = 0;
    for (const std::string& kind : supply(colour))
        points += rules.scoring == Scoring::pieces ? 1 : on_empty_board(colour).at(kind).front().cells.size();
    return static_cast<int>(points);
}

std::vector<const Placement*> Game::building_moves(Colour colour) const {
    if (is_out[colour]) return {};
    const std::multiset<std::string> left = supply(colour);
    return fitting(*this, colour, {left.begin(), left.end()});
}

std::vector<const Placement*> Game::legal_moves() const {
    if (!to_move) return {};
    return cathedral_due() ? fitting(*this, *to_move, {"cathedral"}) : building_moves(*to_move);
}

std::vector<JudgedArea> Game::judge(Colour colour) const {
    View view{colour};
    view.own = covered_by(*this, [&](const Standing& piece) { return piece.owner == colour; });
    view.boundary = covered_by(*this, [&](const Standing& piece) {
        return piece.owner == colour || (!piece.owner && rules.cathedral_role != CathedralRole::capturable);
    });
    view.areas = groups_of(view.boundary, false, true);
    std::vector<JudgedArea> areas;
    areas.reserve(view.areas.size());
    for (const Cells& cells : view.areas) areas.push_back(judge_area(*this, view, cells));
    return areas;
}

std::vector<JudgedArea> Game::play(const Cells& cells, const Cells& spared) {
    const std::vector<const Placement*> moves = legal_moves();
    const auto move = std::find_if(moves.begin(), moves.end(), [&](auto* other) { return other->cells == cells; });
    if (move == moves.end()) throw std::invalid_argument("the reference refuses this move");
    const Colour mover = to_move.value();
    if (cathedral_due()) {
        pieces.push_back({**move});
        if (rules.cathedral_start == CathedralStart::placed || legal_moves().empty()) hand_on(*this, mover);
        return {};
    }
    const bool is_first_mover = !has_built[opponent(mover)];
    const int turn_length = has_built[mover] ? 1 : 1 + rules.head_start.of(mover);
    const bool ends_turn = ++built_in_this_turn == turn_length;
    const bool judged =
        has_built[mover] || (ends_turn && is_first_mover && rules.first_claim == FirstClaim::first_player);
    pieces.push_back({**move, mover});
    for (const int cell : cells) territory[cell].reset();
    for (Standing& piece : pieces) piece.spared = piece.spared || overlap(piece.placement.cells, spared);
    std::vector<JudgedArea> areas = judge(mover);
    for (JudgedArea& area : areas) {
        if (!judged && area.hindrances.empty()) area.hindrances.insert(Verdict::first_turn);
        if (area.hindrances.empty()) claim(*this, mover, area);
    }
    if (!ends_turn) return areas;
    has_built[mover] = true;
    built_in_this_turn = 0;
    hand_on(*this, mover);
    return areas;
}

Cells cells_of(Bitboard squares) {
    Cells cells;
    for_each_square(squares, [&](Square at) { cells.push_back(10 * point_of(at).row + point_of(at).column); });
    return cells;
}

Game game_of(const Rules& rules, const Setup& setup) {
    Game game{rules, {}, {}, setup.to_move, setup.has_built, setup.is_out};
    for (const Piece& piece : setup.pieces) {
        const Bitboard squares = piece.move.squares();
        const Placement placement{std::string(name_of(piece.move.kind())), cells_of(squares)};
        game.pieces.push_back({placement, piece.owner, (squares & setup.spared) != 0});
        if (setup.in_head_start && piece.owner == setup.to_move) ++game.built_in_this_turn;
    }
    for (const Colour colour : both_colours)
        for (const int cell : cells_of(setup.territory[colour])) game.territory[cell] = colour;
    return game;
}

}  // namespace cathedral::reference
