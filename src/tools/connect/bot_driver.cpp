#include "tools/connect/bot_driver.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace cathedral::connect {

BotDriver::BotDriver(arena::SeriesSettings settings, std::string label, arena::Callbacks callbacks)
    : settings_(std::move(settings)), label_(std::move(label)), callbacks_(std::move(callbacks)) {}

template <class Work>
auto BotDriver::with_bot(const Work& work) {
    try {
        if (!bot_) {
            round_.reset();
            const std::uint64_t seed = std::uint64_t{std::random_device()()} << 32;
            bot_.emplace(arena::with_seed(settings_.commands[arena::side_a], seed), label_, settings_, callbacks_);
        }
        return work();
    } catch (...) {
        end();  // It may still owe an answer.
        throw;
    }
}

bool BotDriver::knows_rules() {
    return with_bot([this] { return bot_->can_be_told(settings_.rules); });
}

void BotDriver::follow(const Match& match) {
    with_bot([&] {
        const bool is_in_step = is_in_step_with(match);
        if (is_in_step) tell_rest_of(match.rounds()[*round_]);
        const std::size_t current = match.rounds().size() - 1;
        if (is_in_step && round_ == current) return;
        bot_->start_round(match.rules(), match.first_mover(current), match.lead_into_last_round(dark));
        round_ = current;
        seen_.clear();
        tell_rest_of(match.round());
    });
}

std::optional<Turn> BotDriver::choose(const Position& position, std::optional<gtp::milliseconds> time_left) {
    return with_bot([&] {
        if (time_left) bot_->follow_clock(*time_left);
        arena::TimeUsed time;
        const std::optional<Turn> turn = bot_->choose(position, time);
        if (turn) seen_.push_back(*turn);
        return turn;
    });
}

bool BotDriver::is_in_step_with(const Match& match) const {
    if (!round_ || *round_ >= match.rounds().size()) return false;
    const std::vector<Turn>& played = match.rounds()[*round_].turns();
    return seen_.size() <= played.size() && std::equal(seen_.begin(), seen_.end(), played.begin());
}

void BotDriver::tell_rest_of(const Round& round) {
    for (std::size_t index = seen_.size(); index < round.turns().size(); ++index) {
        bot_->observe(round.position_before(index), round.turns()[index]);
        seen_.push_back(round.turns()[index]);
    }
}

}  // namespace cathedral::connect
