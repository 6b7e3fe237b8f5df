// Profiles, the leaderboard and lists of games. Each page is read from an index, from where the last one ended.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include "server/game/game.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

inline constexpr std::size_t list_page_size = 30;

// A place in a list, which only that list can read. The default is before the first entry.
struct ListCursor {
    static constexpr std::int64_t start = std::numeric_limits<std::int64_t>::max();

    std::int64_t order = start;
    std::int64_t key = start;
    int passed = 0;  // entries
};

template <class Entry>
struct ListPage {
    std::vector<Entry> entries;
    std::optional<ListCursor> next;
};

struct Profile {
    PlayerCard player;
    std::int64_t joined_at = 0;
    double deviation = 0;
    double volatility = 0;
    int rated_games = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;
};

struct RatingPoint {
    std::int64_t at = 0;
    int rating = 0;
};

struct ListedGame {
    std::int64_t key = 0;
    std::string id;
    Terms terms;
    std::array<std::optional<Holder>, 2> seats;  // without their secrets
    std::string status;
    std::optional<std::string> winner;
    std::optional<std::string> ending;
    std::int64_t at = 0;  // when it ended, or else when it was made
    std::optional<RatingChanges> changes;
};

struct TournamentPart {
    std::string id;
    std::string name;
    bool organiser = false;
    bool entered = false;
};

// Throws Refused for a barred or deleted player too.
Profile profile_of(Sql& sql, const std::string& id);

// The rating before the first rated game, and after each, or after evenly spread ones that include the last.
std::vector<RatingPoint> rating_history(Sql& sql, const Profile& profile, int max_points);

ListPage<Profile> leaderboard(Sql& sql, const ListCursor& after);

// These have the newest first. Cancelled games are left out.
ListPage<ListedGame> finished_games(Sql& sql, PlayerKey player, bool with_private, const ListCursor& after);
ListPage<ListedGame> games_to_watch(Sql& sql, const ListCursor& after);
std::vector<ListedGame> unfinished_games(Sql& sql, PlayerKey player);
std::vector<TournamentPart> tournament_parts(Sql& sql, PlayerKey player);

}  // namespace cathedral::server
