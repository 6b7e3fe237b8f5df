// A rule set: one small value, with presets, that parses and prints.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/handicap.hpp"

namespace cathedral {

enum class CathedralStart : std::uint8_t { placed, centre, none, delayed };
enum class CathedralRole : std::uint8_t { capturable, both, wall };
enum class CityWall : std::uint8_t { encloses, open };
enum class OwnInside : std::uint8_t { allowed, blocks };
enum class LargestArea : std::uint8_t { claimable, safe };
enum class FirstClaim : std::uint8_t { none, first_player };
enum class Captures : std::uint8_t { automatic, declared };
enum class Blocked : std::uint8_t { resumes, out };
enum class Scoring : std::uint8_t { squares, pieces };

inline constexpr int max_rounds = 20;

// The defaults are the `standard` preset.
struct Rules {
    CathedralStart cathedral_start = CathedralStart::placed;
    CathedralRole cathedral_role = CathedralRole::capturable;
    CityWall city_wall = CityWall::encloses;
    OwnInside own_inside = OwnInside::allowed;
    LargestArea largest_area = LargestArea::claimable;
    FirstClaim first_claim = FirstClaim::none;
    Captures captures = Captures::automatic;
    Blocked blocked = Blocked::resumes;
    Scoring scoring = Scoring::squares;
    std::uint8_t rounds = 2;
    Handicap head_start;  // buildings added to that player's first turn of each round
    Handicap bonus;       // points off that player's total, once for the match

    constexpr bool cathedral_bounds_areas() const { return cathedral_role != CathedralRole::capturable; }

    // Whether an area's verdict depends on nothing but what lies in that area.
    constexpr bool judges_areas_alone() const {
        return !cathedral_bounds_areas() && own_inside == OwnInside::allowed && largest_area == LargestArea::claimable;
    }

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

// For a rematch or a mirror image: each handicap goes to the other colour.
constexpr Rules with_colours_swapped(Rules rules) {
    rules.head_start = rules.head_start.swapped();
    rules.bonus = rules.bonus.swapped();
    return rules;
}

struct OptionValue {
    std::string_view name;
    std::string_view meaning;
};

// Every option but `rounds` and the handicaps, which hold numbers. Values are in the order of the option's enum.
struct Option {
    std::string_view name;
    std::string_view title;
    std::vector<OptionValue> values;
    int (*get)(const Rules&);
    void (*set)(Rules&, int);
};

struct Preset {
    std::string_view name;
    std::string_view meaning;
    Rules rules;
};

const std::vector<Option>& rule_options();
const std::vector<Preset>& rule_presets();

inline constexpr std::size_t max_rules_length = 1000;

// Reads `wood,scoring=squares`: a preset (`standard` if left out) and its changes. Throws InputError.
Rules parse_rules(std::string_view text);

// The nearest preset and its changes.
std::string to_string(const Rules& rules);

// Throws InputError for a set that could hand the first mover the whole city at once.
void check_playable(const Rules& rules);

}  // namespace cathedral
