// Both players' clocks, as GTP's commands set them.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gtp/clock.hpp"
#include "gtp/protocol.hpp"
#include "rules/pieces.hpp"

namespace cathedral::gtp {

// What kata-time_settings takes. kgs-time_settings takes those before `fischer`.
inline constexpr auto time_systems =
    std::to_array<std::string_view>({"none", "absolute", "byoyomi", "canadian", "fischer", "fischer-capped"});

// Each command throws InputError, and changes nothing, for bad arguments.
class Timekeeper {
public:
    void time_settings(const Arguments& arguments);
    void kgs_time_settings(const Arguments& arguments);
    void kata_time_settings(const Arguments& arguments);
    void time_left(const Arguments& arguments);

    // For a new round.
    void reset() { clocks_.fill(control_ ? std::optional(Clock(*control_)) : std::nullopt); }

    // Empty when there is no limit.
    const std::optional<Clock>& clock(Colour colour) const { return clocks_[colour]; }

    void spend(Colour colour, milliseconds time) {
        if (auto& clock = clocks_[colour]) clock->spend(time);
    }

private:
    void set(const std::optional<TimeControl>& control, bool counts_periods = false);

    std::optional<TimeControl> control_;
    std::array<std::optional<Clock>, 2> clocks_;
    bool is_untimed_ = false;      // the controller said so, and time_left is then ignored
    bool counts_periods_ = false;  // under Japanese byo-yomi, time_left gives periods in place of moves
};

}  // namespace cathedral::gtp
