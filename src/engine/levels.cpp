#include "engine/levels.hpp"

#include <string>

#include "base/input_error.hpp"

namespace cathedral {

namespace {

struct Level {
    std::string_view name;
    int rating;
    std::uint64_t playouts;
    Lapses lapses;
};

// Fitted so that each from 2 up takes 70 to 85% from the one below. With fewer playouts alone the steps would be too
// steep: an engine that errs a little on every move almost never beats one that errs less.
constexpr std::array<Level, highest_level + 1> levels{{
    {"Pupil", 115, 1, {}},
    {"Visitor", 1115, 1, {1, 2.3F}},
    {"Apprentice", 1340, 6, {0.84F, 2.1F}},
    {"Carpenter", 1605, 30, {0.64F, 1.95F}},
    {"Mason", 1845, 120, {0.44F, 1.8F}},
    {"Builder", 2065, 600, {0.26F, 1.65F}},
    {"Guild master", 2295, 2200, {0.125F, 1.55F}},
    {"Architect", 2550, 9000, {0.052F, 1.5F}},
    {"Master of the city", 2725, 20000, {}},
}};

constexpr int lowest_level_with_book = 7;

const Level& find_level(int level) {
    if (level < lowest_level || level > highest_level)
        throw InputError("no-such-level", "the level must be from {min} to {max}, not {level}",
                         {{"min", lowest_level}, {"max", highest_level}, {"level", level}});
    return levels[level - lowest_level];
}

}  // namespace

Request level_request(int level) {
    Request request;
    request.playouts = find_level(level).playouts;
    request.lapses = find_level(level).lapses;
    request.book = level >= lowest_level_with_book;
    request.brisk = level == highest_level;
    request.naive = level == lowest_level;
    return request;
}

std::string_view level_name(int level) { return find_level(level).name; }

int level_rating(int level) { return find_level(level).rating; }

}  // namespace cathedral
