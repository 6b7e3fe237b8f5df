#include "gtp/timekeeper.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"

namespace cathedral::gtp {

namespace {

milliseconds parse_seconds(std::string_view text, double min = 0) {
    return milliseconds(std::llround(1000 * parse_real(text, min, max_int)));
}

// A negative one means that there is none.
std::optional<milliseconds> parse_limit(std::string_view text) {
    const milliseconds limit = parse_seconds(text, -max_int);
    return limit < milliseconds::zero() ? std::nullopt : std::optional(limit);
}

TimeControl parse_overtime(std::string_view main, std::string_view period, std::string_view moves) {
    TimeControl control{parse_seconds(main), parse_seconds(period), parse_integer(moves, 0, max_int)};
    if (control.period == milliseconds::zero()) control.period_moves = 0;
    return control;
}

TimeControl parse_capped(const Arguments& arguments) {
    const TimeControl control{.main = parse_seconds(arguments[1]),
                              .increment = parse_seconds(arguments[2]),
                              .max_main = parse_limit(arguments[3]),
                              .max_move = parse_limit(arguments[4])};
    if (control.max_main.value_or(control.main) < control.main)
        throw InputError("the limit on the main time is below the main time");
    return control;
}

}  // namespace

void Timekeeper::time_settings(const Arguments& arguments) {
    const TimeControl control = parse_overtime(arguments[0], arguments[1], arguments[2]);
    const bool is_untimed = control.period > milliseconds::zero() && control.period_moves == 0;
    set(is_untimed ? std::nullopt : std::optional(control));
}

void Timekeeper::kgs_time_settings(const Arguments& arguments) {
    if (lower_case(arguments[0]).starts_with("fischer"))
        throw InputError("syntax error: a Fischer clock is set with kata-time_settings");
    kata_time_settings(arguments);
}

void Timekeeper::kata_time_settings(const Arguments& arguments) {
    const std::string system = lower_case(arguments[0]);
    const auto is = [&](std::string_view name, std::string_view parameters) {
        if (system == name) check_arguments(name, parameters, arguments.size() - 1);
        return system == name;
    };
    if (is("none", "")) return set(std::nullopt);
    if (is("absolute", "MAIN_SECONDS")) return set(TimeControl{parse_seconds(arguments[1])});
    if (is("canadian", "MAIN_SECONDS PERIOD_SECONDS PERIOD_MOVES"))
        return time_settings({arguments.begin() + 1, arguments.end()});
    if (is("byoyomi", "MAIN_SECONDS PERIOD_SECONDS PERIODS")) {
        // The engine never plans to overstep a period, so one is as good as many.
        TimeControl control = parse_overtime(arguments[1], arguments[2], arguments[3]);
        control.period_moves = std::min(control.period_moves, 1);
        return set(control, true);
    }
    if (is("fischer", "MAIN_SECONDS INCREMENT"))
        return set(TimeControl{.main = parse_seconds(arguments[1]), .increment = parse_seconds(arguments[2])});
    if (is("fischer-capped", "MAIN_SECONDS INCREMENT MAX_MAIN_SECONDS MAX_MOVE_SECONDS"))
        return set(parse_capped(arguments));
    throw InputError("syntax error: " + quote(arguments[0]) + " is no kind of clock; kata-list_time_settings has them");
}

void Timekeeper::time_left(const Arguments& arguments) {
    const Colour colour = parse_colour(arguments[0]);
    // Some controllers let a clock run below zero.
    const milliseconds left = std::max(parse_seconds(arguments[1], -max_int), milliseconds::zero());
    const int moves_owed = std::min(parse_integer(arguments[2], 0, max_int), counts_periods_ ? 1 : max_int);
    if (!is_untimed_) clocks_[colour].emplace(control_.value_or(TimeControl())).set(left, moves_owed);
}

void Timekeeper::set(const std::optional<TimeControl>& control, bool counts_periods) {
    control_ = control;
    is_untimed_ = !control;
    counts_periods_ = counts_periods;
    reset();
}

}  // namespace cathedral::gtp
