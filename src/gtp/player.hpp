// Whoever chooses the moves of a GTP session.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/engine.hpp"

namespace cathedral::gtp {

struct Player {
    std::string name;
    std::string version;

    // A legal turn, or nothing to resign. The request has only the clock's `movetime` and the `lead`, if there are any.
    std::function<std::optional<Turn>(const Position&, const Request&)> choose;

    std::function<void(std::uint64_t)> set_seed;  // may be empty
};

// With no limit, a move takes what the clock allows, or the highest level's work when there is no clock.
Player engine_player(const EngineOptions& options, const std::optional<Request>& limit);

}  // namespace cathedral::gtp
