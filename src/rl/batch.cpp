#include "rl/batch.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "base/input_error.hpp"
#include "rl/actions.hpp"
#include "rl/episode.hpp"
#include "rl/observation.hpp"
#include "rules/random_move.hpp"

namespace cathedral::rl {

namespace {

// A large batch's arrays are in no cache, so each row is fetched while the one before is worked out.
template <class Entry>
void prefetch_row(std::span<Entry> rows, std::size_t index, std::size_t width) {
    constexpr std::size_t cache_line = 64;
    const std::size_t end = std::min(rows.size(), (index + 1) * width);
    for (std::size_t at = index * width; at < end; at += cache_line) __builtin_prefetch(&rows[at], 1);
}

}  // namespace

Batch::Batch(std::vector<Position> starts, int size, std::uint64_t seed)
    : starts_(std::move(starts)), positions_(static_cast<std::size_t>(size)), moves_(positions_.size()), random_(seed) {
    assert(size >= 1 && size <= max_size);
    if (starts_.empty()) throw InputError("there is no position to start from");
    for (const Position& start : starts_) check_start(start);
    reset();
}

void Batch::reset() {
    for (std::size_t index = 0; index < size(); ++index) positions_[index] = start_of(index);
}

void Batch::step(std::span<const std::int64_t> actions, const Endings& endings) {
    if (actions.size() != size())
        throw InputError("expected " + std::to_string(size()) + " actions, not " + std::to_string(actions.size()));
    for (std::size_t index = 0; index < size(); ++index) {
        try {
            moves_[index] = legal_move_of(positions_[index], actions[index]);
        } catch (const InputError& error) {
            throw InputError("game " + std::to_string(index) + ": " + error.what());
        }
    }
    for (std::size_t index = 0; index < size(); ++index) {
        Position& position = positions_[index];
        position.play(moves_[index]);
        endings.done[index] = position.is_over();
        for (const Colour colour : both_colours) {
            const int margin = position.is_over() ? episode_margin(position, colour) : 0;
            endings.rewards[2 * index + colour] = static_cast<float>(reward(position, colour));
            endings.margins[2 * index + colour] = static_cast<float>(margin);
        }
        if (position.is_over()) position = start_of(index);
    }
}

void Batch::show(const Views& views) const {
    for (std::size_t index = 0; index < size(); ++index) {
        const Position& position = positions_[index];
        views.movers[index] = static_cast<std::int8_t>(position.mover());
        prefetch_row(views.masks, index + 1, action_count);
        write_observation(position, position.mover(),
                          views.observations.subspan(index * observation_size).first<observation_size>());
        prefetch_row(views.observations, index + 1, observation_size);
        write_mask(position, views.masks.subspan(index * action_count).first<action_count>());
    }
}

void Batch::random_actions(std::span<std::int64_t> actions) {
    for (std::size_t index = 0; index < size(); ++index)
        actions[index] = action_of(random_move(positions_[index], random_));
}

}  // namespace cathedral::rl
