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

}  // namespace cathedral::server
