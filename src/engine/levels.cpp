#include "engine/levels.hpp"

#include <string>

#include "rules/input_error.hpp"

namespace cathedral {

namespace {

struct Level {
    std::string_view name;
    std::uint64_t playouts;
    double carelessness;
};

constexpr std::array<Level, highest_level> levels{{
    {"Visitor", 1, 4},
    {"Apprentice", 1, 2.2},
    {"Carpenter", 1, 1.4},
    {"Mason", 1, 0.8},
    {"Builder", 20, 0},
    {"Guild master", 200, 0},
    {"Architect", 2000, 0},
    {"Master of the city", 20000, 0},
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
    request.carelessness = find_level(level).carelessness;
    return request;
}

std::string_view level_name(int level) { return find_level(level).name; }

}  // namespace cathedral
