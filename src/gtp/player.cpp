#include "gtp/player.hpp"

#include <algorithm>
#include <memory>

#include "base/version.hpp"
#include "engine/levels.hpp"
#include "gtp/quick_proof.hpp"
#include "gtp/time_budget.hpp"

namespace cathedral::gtp {

namespace {

constexpr std::size_t quick_proof_bytes = std::size_t{1} << 20;

Request within(const Request& clock, const std::optional<Request>& limit) {
    Request request = limit.value_or(clock.movetime ? Request{.book = true} : level_request(highest_level));
    request.lead = clock.lead;
    if (clock.movetime) request.movetime = std::min(*clock.movetime, request.movetime.value_or(milliseconds::max()));
    return request;
}

// A level that errs on purpose must not grow stronger as its time runs out.
bool needs_quick_proof(const Request& clock, const Request& request) {
    return clock.movetime && *clock.movetime < hurried_budget && request.lapses.chance == 0 && !request.naive;
}

}  // namespace

Player engine_player(const EngineOptions& options, const std::optional<Request>& limit) {
    const auto engine = std::make_shared<Engine>(options);
    const auto solver = std::make_shared<Solver>(quick_proof_bytes);
    const auto choose = [engine, solver, limit](const Position& position, const Request& clock) {
        const Request request = within(clock, limit);
        const auto proven =
            needs_quick_proof(clock, request) ? quick_proof(*solver, position, clock.lead) : std::nullopt;
        return proven ? *proven : engine->choose(position, request);
    };
    const auto set_seed = [engine, options](std::uint64_t seed) {
        EngineOptions seeded = options;
        seeded.seed = seed;
        *engine = Engine(seeded);
    };
    return {"Cathedral", std::string(program_version), choose, set_seed};
}

}  // namespace cathedral::gtp
