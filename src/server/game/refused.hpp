#pragma once

#include <array>
#include <memory>
#include <stdexcept>
#include <string_view>

#include "base/problem.hpp"

namespace cathedral::server {

enum class Code {
    bad_request,
    no_game,
    seat_taken,
    no_seat,
    stale,
    illegal,
    not_now,
    limit,
    storage,
    rate,
    signed_out,
    forbidden,
    not_found,
    taken
};

inline constexpr auto code_names =
    std::to_array<std::string_view>({"bad-request", "no-game", "seat-taken", "no-seat", "stale", "illegal", "not-now",
                                     "limit", "storage", "rate", "signed-out", "forbidden", "not-found", "taken"});

// A request that changes nothing. The code says what a client can do about it, and the problem what to tell the player.
class Refused : public std::runtime_error {
public:
    Refused(Code code, const Problem& problem)
        : std::runtime_error(problem.message()), code_(code), problem_(std::make_shared<const Problem>(problem)) {}

    std::string_view code() const { return code_names.at(static_cast<std::size_t>(code_)); }

    const Problem& problem() const { return *problem_; }

private:
    Code code_;
    std::shared_ptr<const Problem> problem_;  // shared, so that copying an exception can't throw
};

// Those that several parts of the server give.

inline Refused opponent_gone() {
    return {Code::not_now, Problem("opponent-gone", "your opponent has left this server")};
}
inline Refused own_opponent() { return {Code::forbidden, Problem("own-opponent", "you can't play against yourself")}; }
inline Refused no_such_player() { return {Code::not_found, Problem("no-such-player", "there is no such player")}; }
inline Refused too_many_games() {
    return {Code::limit, Problem("too-many-games", "too many games were started from your address; try again later")};
}
inline Refused bad_cursor() {
    return {Code::bad_request, Problem("bad-after", "`after` must be the `next` of an earlier reply")};
}

}  // namespace cathedral::server
