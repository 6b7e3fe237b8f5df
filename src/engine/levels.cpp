#include "engine/levels.hpp"

#include <string>

#include "rules/input_error.hpp"

namespace cathedral {

namespace {

struct Level {
    std::string_view name;
    std::uint64_t playouts;
    Lapses lapses;
};

// Fitted so that each takes 70 to 85% from the one below. With fewer playouts alone the steps would be too steep: an
// engine that errs a little on every move almost never beats one that errs less.
constexpr std::array<Level, highest_level> levels{{
    {"Visitor", 1, {1, 2.6F}},
    {"Apprentice", 4, {0.8F, 2.2F}},
    {"Carpenter", 12, {0.6F, 1.9F}},
    {"Mason", 40, {0.4F, 1.7F}},
    {"Builder", 150, {0.22F, 1.5F}},
    {"Guild master", 700, {0.08F, 1.3F}},
    {"Architect", 3000, {}},
    {"Master of the city", 20000, {}},
}};

const Level& find_level(int level) {
    if (level < lowest_level || level > highest_level)
        throw InputError("the level must be from " + std::to_string(lowest_level) + " to " +
                         std::to_string(highest_level) + ", not " + std::to_string(level));
    return levels[level - lowest_level];
}

}  // namespace

Request level_request(int level) {
    Request request;
    request.playouts = find_level(level).playouts;
    request.lapses = find_level(level).lapses;
    return request;
}

std::string_view level_name(int level) { return find_level(level).name; }

}  // namespace cathedral
