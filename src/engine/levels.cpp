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
    {"Visitor", 1, 3},
    {"Apprentice", 8, 1},
    {"Carpenter", 30, 0},
    {"Mason", 100, 0},
    {"Builder", 400, 0},
    {"Guild master", 1500, 0},
    {"Architect", 6000, 0},
    {"Master of the city", 25000, 0},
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
