#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cathedral::server {

enum class Code { bad_request, no_game, seat_taken, no_seat, stale, illegal, not_now, limit, storage, rate };

inline constexpr auto code_names = std::to_array<std::string_view>(
    {"bad-request", "no-game", "seat-taken", "no-seat", "stale", "illegal", "not-now", "limit", "storage", "rate"});

// A request that changes nothing. The message is for the player.
class Refused : public std::runtime_error {
public:
    Refused(Code code, const std::string& message) : std::runtime_error(message), code_(code) {}

    std::string_view code() const { return code_names.at(static_cast<std::size_t>(code_)); }

private:
    Code code_;
};

}  // namespace cathedral::server
