#include "tools/book/jobs.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "engine/book/book.hpp"
#include "engine/engine.hpp"
#include "engine/search/tuning.hpp"
#include "network/weights.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "rules/random_move.hpp"
#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::book {

namespace {

using jobs::Json;

constexpr int reported_moves = 24;

// Left to itself the engine plays one round over and over, which would measure that round and not its start.
constexpr int varied_moves = 6;
constexpr int varied_lines = 6;
constexpr double varied_loss = 0.3;
constexpr std::uint64_t varied_visit_ratio = 10;

// What both kinds of shard have.
Json common_fields(const RoundJob& job) {
    return {{"rules", to_string(job.position.rules())},
            {"position", to_position_string(job.position)},
            {"seed", job.seed},
            {"playouts", job.playouts}};
}

RoundJob common_part(const Json& shard) {
    const Rules rules = parse_rules(shard.at("rules").get<std::string>());
    RoundJob job{parse_position(rules, shard.at("position").get<std::string>()), shard.at("seed"),
                 shard.at("playouts")};
    if (job.position.is_over()) throw InputError("the round is over");
    return job;
}

// Marked down as the engine does when it picks a move, since a little-searched move may only look good.
int value_of(const Candidate& candidate) {
    const double visits = static_cast<double>(std::max<std::uint64_t>(candidate.playouts, 1));
    const double doubt = candidate.proven ? 0 : Tuning{}.caution / std::sqrt(visits);
    const auto units = static_cast<int>(std::lround((candidate.searched_margin - doubt) * units_per_square));
    return std::clamp(units, -highest_value, highest_value);
}

// The network sees a turned board a little differently, so turning it varies the play at no cost in strength.
Move choose_under(Symmetry symmetry, Engine& engine, const Position& position, const Request& request) {
    return symmetry.inverse()(engine.choose(symmetry(position), request).move);
}

// Any move that was searched in earnest and came out about as good as the best.
Move vary_under(Symmetry symmetry, Engine& engine, const Position& position, Request request, Random& random) {
    request.lines = varied_lines;
    std::vector<Candidate> moves = engine.analyze(symmetry(position), request).candidates;
    const Candidate best = moves.front();
    std::erase_if(moves, [&](const Candidate& move) {
        return move.searched_margin < best.margin - varied_loss || move.playouts * varied_visit_ratio < best.playouts;
    });
    return symmetry.inverse()(moves[random.below(static_cast<int>(moves.size()))].turn.move);
}

Move move_in(const Position& position, const Json& text) { return parse_turn(position, text.get<std::string>()).move; }

Json search_fields(const SearchJob& job) {
    Json fields = common_fields({job.position, job.seed, job.playouts});
    fields["trials"] = job.trials;
    fields["trial_playouts"] = job.trial_playouts;
    return fields;
}

// A worker may do this for every shard, so it is small. The solver takes part in the later searches.
std::uint64_t measure_signature() {
    const Tuning tuning;
    std::string findings(reinterpret_cast<const char*>(&tuning), sizeof tuning);
    Position position;
    Random random(1);
    for (const int moves : {1, 8, 3}) {
        for (int move = 0; move < moves; ++move) position.play(random_move(position, random));
        findings += json_text(run_search_shard(search_fields({position, 1, 200, 0, 1}), [] { return false; }));
    }
    return checksum(findings.append(embedded::weights()));
}

}  // namespace

std::uint64_t search_signature() {
    static const std::uint64_t signature = measure_signature();
    return signature;
}

std::string to_shard(const SearchJob& job) {
    return jobs::shard_text("search", search_signature(), search_fields(job));
}

std::string to_shard(const RoundJob& job) { return jobs::shard_text("round", search_signature(), common_fields(job)); }

Json run_search_shard(const Json& fields, const jobs::ShouldStop& should_stop) {
    const RoundJob job = common_part(fields);
    Json values = Json::array();
    Json played = Json::array();
    const Request deep{.playouts = job.playouts, .lines = reported_moves, .should_stop = should_stop};
    for (const Candidate& candidate : Engine({.seed = job.seed}).analyze(job.position, deep).candidates)
        values.push_back(Json::array({to_string(candidate.turn), value_of(candidate)}));
    const Request quick{.playouts = fields.at("trial_playouts").get<std::uint64_t>(), .should_stop = should_stop};
    Random random(job.seed);
    for (int trial = 0; trial < fields.at("trials").get<int>() && !should_stop(); ++trial) {
        Engine engine({.seed = random.next()});
        played.push_back(to_string(choose_under(Symmetry(trial % Symmetry::count), engine, job.position, quick)));
    }
    return {{"values", values}, {"played", played}};
}

Json run_round_shard(const Json& fields, const jobs::ShouldStop& should_stop) {
    RoundJob job = common_part(fields);
    Engine engine({.seed = job.seed});
    Json moves = Json::array();
    Random random(job.seed);
    const Request request{.playouts = job.playouts, .should_stop = should_stop};
    while (!job.position.is_over()) {
        const Symmetry symmetry(random.below(Symmetry::count));
        const Move move = moves.size() < varied_moves ? vary_under(symmetry, engine, job.position, request, random)
                                                      : choose_under(symmetry, engine, job.position, request);
        moves.push_back(to_string(move));
        job.position.play(move);
    }
    return {{"moves", moves}};
}

SearchFindings findings_of(const SearchJob& job, const std::string& result) {
    return jobs::read_json(result, [&](const Json& fields) {
        SearchFindings findings;
        for (const Json& pair : fields.at("values"))
            findings.values.emplace_back(move_in(job.position, pair.at(0)),
                                         jobs::read_number(pair.at(1), -highest_value, highest_value));
        for (const Json& move : fields.at("played")) findings.played.push_back(move_in(job.position, move));
        if (findings.values.empty()) throw InputError("the search found no move");
        return findings;
    });
}

RoundFindings findings_of(const RoundJob& job, const std::string& result) {
    return jobs::read_json(result, [&](const Json& fields) {
        RoundFindings findings;
        Position position = job.position;
        for (const Json& move : fields.at("moves")) position.play(findings.moves.emplace_back(move_in(position, move)));
        if (!position.is_over()) throw InputError("the round was not played to its end");
        findings.margin = position.margin(dark);
        return findings;
    });
}

}  // namespace cathedral::book
