// The two kinds of work that grow a book. What each finds depends on nothing but the job.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "tools/jobs/pool.hpp"

namespace cathedral::book {

// One deep search, and some quick ones that show what is played there without a book.
struct SearchJob {
    Position position;
    std::uint64_t seed = 0;
    std::uint64_t playouts = 0;
    int trials = 0;
    std::uint64_t trial_playouts = 0;
};

struct SearchFindings {
    std::vector<std::pair<Move, int>> values;  // best first, in the book's units
    std::vector<Move> played;
};

// One round of self-play, with no book.
struct RoundJob {
    Position position;
    std::uint64_t seed = 0;
    std::uint64_t playouts = 0;
};

struct RoundFindings {
    std::vector<Move> moves;
    int margin = 0;  // Dark's
};

// A digest of the network, the search's constants, and what three small searches find.
std::uint64_t search_signature();

std::string to_shard(const SearchJob& job);
std::string to_shard(const RoundJob& job);

// These throw InputError for a result that can't be the job's.
SearchFindings findings_of(const SearchJob& job, const std::string& result);
RoundFindings findings_of(const RoundJob& job, const std::string& result);

nlohmann::ordered_json run_search_shard(const nlohmann::ordered_json& fields, const jobs::ShouldStop& should_stop);
nlohmann::ordered_json run_round_shard(const nlohmann::ordered_json& fields, const jobs::ShouldStop& should_stop);

}  // namespace cathedral::book
