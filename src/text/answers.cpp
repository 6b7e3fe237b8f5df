#include "text/answers.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "rules/square_names.hpp"
#include "text/reasons.hpp"

namespace cathedral {

namespace {

std::string list_squares(Bitboard squares) {
    std::string text;
    for_each_square(squares, [&](Square square) {
        const bool last = (squares >> square) == 1;
        if (!text.empty()) text += last ? " and " : ", ";
        text += square_name(square);
    });
    return text;
}

// The square by which the app names a piece.
Square middle_of(Bitboard squares) {
    std::pair<int, Square> middle{std::numeric_limits<int>::max(), 0};
    for_each_square(squares, [&](Square square) {
        int spread = 0;
        for_each_square(squares, [&](Square other) {
            const int across = point_of(square).column - point_of(other).column;
            const int up = point_of(square).row - point_of(other).row;
            spread += across * across + up * up;
        });
        middle = std::min(middle, {spread, square});
    });
    return middle.second;
}

std::string locate(const Piece& piece) {
    return describe(piece) + " at " + square_name(middle_of(piece.move.squares()));
}

std::string why_unclaimed(const Obstacle& obstacle) {
    const std::string player = title_of(obstacle.colour);
    switch (obstacle.area.verdict) {
        case Verdict::two_foreign:
            if (count(obstacle.pocket) > largest_pocket)
                return player + " has not walled it off from the rest of the city, where " +
                       std::to_string(obstacle.area.foreign_count) + " foreign pieces stand.";
            return locate(obstacle.protectors.at(0)) + " and " + locate(obstacle.protectors.at(1)) +
                   " share its area, and two foreign pieces keep an area open.";
        case Verdict::left_standing:
            return "the one foreign piece in its area was left standing, and stays for the round.";
        case Verdict::on_edge:
            return "its area reaches the city wall, which encloses nothing under these rules.";
        case Verdict::largest:
            return "it lies in " + player + "'s largest area, which these rules keep safe.";
        case Verdict::own_island:
            return "a building of " + player + "'s stands apart inside its area.";
        default:
            return "none of " + player + "'s buildings encloses it.";
    }
}

std::string sentence_on(const Position& position, const Obstacle& obstacle) {
    const std::string player = title_of(obstacle.colour);
    const std::string not_theirs = "Not " + player + "'s: ";
    switch (obstacle.opening) {
        case Opening::pending:
            if (position.is_over() || !position.can_build(obstacle.colour))
                return not_theirs + "it is enclosed, but a claim needs another building, and " + player +
                       " has no move.";
            return "Not " + player + "'s yet: its area holds " +
                   (obstacle.area.foreign_count == 0 ? "no" : "only one") + " foreign piece, so " + player +
                   "'s next building claims it, unless the other player gets in first.";
        case Opening::corner:
            return not_theirs + "it leaks through the corner between " + square_name(obstacle.corners.at(0).inside) +
                   " and " + square_name(obstacle.corners.at(0).outside) + ". Walls must meet side to side.";
        case Opening::cathedral:
            return not_theirs + "it leaks through the cathedral, which is no wall.";
        case Opening::gap:
            return not_theirs + "it leaks through the gap at " + list_squares(obstacle.gap) + ".";
        case Opening::verdict:
            break;
    }
    return not_theirs + why_unclaimed(obstacle);
}

// The player who comes nearer to enclosing the square is the one whom the question is about.
auto remoteness(const Obstacle& obstacle) {
    const bool far = obstacle.opening == Opening::verdict && count(obstacle.pocket) > largest_pocket;
    return std::tuple(obstacle.opening != Opening::pending, far, count(obstacle.gap), count(obstacle.pocket));
}

Answer answer_for_open_ground(const Position& position, Square square) {
    std::array obstacles{obstacle_to(position, dark, square), obstacle_to(position, light, square)};
    if (remoteness(obstacles[1]) < remoteness(obstacles[0])) std::swap(obstacles[0], obstacles[1]);
    const Obstacle& nearest = obstacles[0];
    Answer answer{square_name(square) + " is open ground: either player may build here.",
                  {sentence_on(position, nearest), sentence_on(position, obstacles[1])},
                  count(nearest.pocket) <= largest_pocket || nearest.opening == Opening::pending ? nearest.pocket : 0,
                  nearest.gap,
                  nearest.corners,
                  nearest.protectors};
    if (nearest.opening == Opening::cathedral)
        if (const auto piece = position.piece_at(lowest(position.cathedral()))) answer.pieces = {*piece};
    return answer;
}

Answer answer_for_territory(const Position& position, Colour owner, Square square) {
    const std::string player = title_of(owner);
    Answer answer;
    answer.headline = square_name(square) + " is " + player + "'s territory: only " + player + " may build here.";
    answer.ground = flood(bit(square), position.territory(owner));
    const bool by_wall = (answer.ground & edge_squares) != 0;
    answer.reasons = {player + "'s buildings" + (by_wall ? " and the city wall" : "") +
                      " closed it in, with at most one foreign piece inside."};
    return answer;
}

// The nearest other foreign piece in the area of `rival`'s that holds this one.
std::optional<Piece> companion_of(const Position& position, const Piece& piece, Colour rival) {
    const Area area = area_holding(piece.move.anchor(), position.city_for(rival), position.rules());
    for (const Piece& other : nearest_foreign(position, area, piece.move.anchor()))
        if (other != piece) return other;
    return std::nullopt;
}

Answer answer_for_piece(const Position& position, const Piece& piece, Square square) {
    Answer answer;
    answer.headline = square_name(square) + " is part of " + describe(piece) + ".";
    answer.ground = piece.move.squares();
    if (!piece.owner) answer.reasons.emplace_back("It belongs to nobody.");
    if (position.is_over()) return answer;
    if ((position.spared() & piece.move.squares()) != 0) {
        answer.reasons.emplace_back("It was left standing, and stays for the round.");
        return answer;
    }
    for (const Threat& threat : threats_in(position)) {
        if (threat.piece != piece) continue;
        answer.gap = threat.move.squares();
        answer.reasons.push_back(title_of(threat.by) + " can capture it with the " +
                                 std::string(name_of(threat.move.kind())) + " on " + list_squares(answer.gap) +
                                 ": it would stand alone in " + title_of(threat.by) + "'s area.");
        return answer;
    }
    answer.reasons.emplace_back("No one move can capture it.");
    if (const auto companion = piece.owner ? companion_of(position, piece, opponent(*piece.owner)) : std::nullopt) {
        answer.reasons.push_back("It shares its area with " + locate(*companion) + ", and the two protect each other.");
        answer.pieces = {*companion};
    }
    return answer;
}

}  // namespace

Answer answer_for(const Position& position, Square square) {
    if (const auto piece = position.piece_at(square)) return answer_for_piece(position, *piece, square);
    for (const Colour colour : both_colours)
        if (contains(position.territory(colour), square)) return answer_for_territory(position, colour, square);
    return answer_for_open_ground(position, square);
}

}  // namespace cathedral
