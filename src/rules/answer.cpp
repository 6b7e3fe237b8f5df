#include "rules/answer.hpp"

#include <array>
#include <tuple>

namespace cathedral {

namespace {

Reason reason_for_verdict(const Obstacle& obstacle) {
    const Colour colour = obstacle.colour;
    switch (obstacle.area.verdict) {
        case Verdict::two_foreign:
            if (count(obstacle.pocket) > largest_pocket)
                return {Cause::not_walled_off, colour, obstacle.area.foreign_count};
            return {.cause = Cause::two_foreign, .colour = colour, .pieces = obstacle.protectors};
        case Verdict::left_standing:
            return {Cause::left_standing, colour};
        case Verdict::on_edge:
            return {Cause::on_edge, colour};
        case Verdict::largest:
            return {Cause::largest, colour};
        case Verdict::own_island:
            return {Cause::own_island, colour};
        default:
            return {Cause::untouched, colour};
    }
}

Reason reason_for(const Position& position, const Obstacle& obstacle) {
    Reason reason{.colour = obstacle.colour};
    switch (obstacle.opening) {
        case Opening::pending:
            reason.cause = !position.is_over() && position.can_build(obstacle.colour) ? Cause::pending : Cause::no_move;
            reason.count = obstacle.area.foreign_count;
            break;
        case Opening::corner:
            reason.cause = Cause::corner;
            reason.squares = {obstacle.corners.at(0).inside, obstacle.corners.at(0).outside};
            break;
        case Opening::cathedral:
            reason.cause = Cause::cathedral_leaks;
            break;
        case Opening::gap:
            reason.cause = Cause::gap;
            for_each_square(obstacle.gap, [&](Square square) { reason.squares.push_back(square); });
            break;
        case Opening::verdict:
            return reason_for_verdict(obstacle);
    }
    return reason;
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
    const bool is_near = count(nearest.pocket) <= largest_pocket || nearest.opening == Opening::pending;
    Answer answer{.reasons = {reason_for(position, nearest), reason_for(position, obstacles[1])},
                  .ground = is_near ? nearest.pocket : 0,
                  .gap = nearest.gap,
                  .corners = nearest.corners,
                  .pieces = nearest.protectors};
    if (nearest.opening == Opening::cathedral)
        if (const auto piece = position.piece_at(lowest(position.cathedral()))) answer.pieces = {*piece};
    return answer;
}

Answer answer_for_territory(const Position& position, Colour owner, Square square) {
    Answer answer{.owner = owner, .ground = flood(bit(square), position.territory(owner))};
    answer.reasons.push_back({(answer.ground & edge_squares) != 0 ? Cause::enclosed_by_wall : Cause::enclosed, owner});
    return answer;
}

// The nearest other foreign piece in the area of `rival`'s that holds this one.
std::optional<Piece> companion_of(const Position& position, const Piece& piece, Colour rival) {
    const Area area = area_holding(piece.move.anchor(), position.city_for(rival), position.rules());
    for (const Piece& other : nearest_foreign(position, area, piece.move.anchor()))
        if (other != piece) return other;
    return std::nullopt;
}

Answer answer_for_piece(const Position& position, const Piece& piece) {
    Answer answer{.piece = piece, .ground = piece.move.squares()};
    if (!piece.owner) answer.reasons.push_back({Cause::neutral});
    if (position.is_over()) return answer;
    if ((position.spared() & piece.move.squares()) != 0) {
        answer.reasons.push_back({Cause::spared});
        return answer;
    }
    for (const Threat& threat : threats_in(position)) {
        if (threat.piece != piece) continue;
        answer.gap = threat.move.squares();
        answer.reasons.push_back(
            {.cause = Cause::threatened, .colour = threat.by, .pieces = {{threat.move, threat.by}}});
        return answer;
    }
    answer.reasons.push_back({Cause::safe});
    if (const auto companion = piece.owner ? companion_of(position, piece, opponent(*piece.owner)) : std::nullopt) {
        answer.pieces = {*companion};
        answer.reasons.push_back({.cause = Cause::protected_by, .pieces = answer.pieces});
    }
    return answer;
}

}  // namespace

Answer answer_for(const Position& position, Square square) {
    if (const auto piece = position.piece_at(square)) return answer_for_piece(position, *piece);
    for (const Colour colour : both_colours)
        if (contains(position.territory(colour), square)) return answer_for_territory(position, colour, square);
    return answer_for_open_ground(position, square);
}

Answer answer_for(const Arranged& arranged, Square square) {
    Answer answer = answer_for(arranged.after_captures, square);
    for (const Capture& capture : arranged.captures)
        if (answer.owner == capture.by && (answer.ground & capture.piece.move.squares()) != 0)
            answer.reasons = {{.cause = Cause::captured, .colour = capture.by, .pieces = {capture.piece}}};
    return answer;
}

}  // namespace cathedral
