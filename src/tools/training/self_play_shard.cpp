#include "tools/training/self_play_shard.hpp"

#include <algorithm>
#include <charconv>

#include "base/random.hpp"
#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::training {

namespace {

using jobs::Json;
using jobs::read_number;

// Each carries the weights, which take about as long to read as a round takes to play.
constexpr int max_shards = 100;
constexpr int min_rounds_in_shard = 4;
constexpr int max_rounds_in_shard = 10000;

std::string to_hex(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : bytes) hex += {digits[byte >> 4], digits[byte & 15]};
    return hex;
}

std::string from_hex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        unsigned char byte = 0;
        if (std::from_chars(hex.data(), hex.data() + 2, byte, 16).ptr != hex.data() + 2)
            throw InputError("the weights are not hexadecimal");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

Json write_round(const PlayedRound& round) {
    Json examples = Json::array();
    for (const Example& example : std::span(round.examples).first(round.length)) {
        Json rated = Json::array();
        for (int i = 0; i < example.rated_count; ++i) rated.push_back({example.rated[i].id(), example.shares[i]});
        examples.push_back({example.played.id(), example.is_sample, example.margin, example.result, rated});
    }
    return {{"rules", to_string(round.rules)}, {"examples", examples}};
}

Example read_example(const Json& fields, const Position& position) {
    const auto legal_move = [&](const Json& id) {
        const Move move = Move::from_id(read_number(id, 0, Move::id_limit - 1));
        if (!position.is_legal(move)) throw InputError("a round of self-play has an illegal move");
        return move;
    };
    Example example{
        .played = legal_move(fields.at(0)), .is_sample = fields.at(1), .margin = fields.at(2), .result = fields.at(3)};
    for (const Json& rated : fields.at(4)) {
        example.rated.at(example.rated_count) = legal_move(rated.at(0));
        example.shares.at(example.rated_count++) = static_cast<std::uint16_t>(read_number(rated.at(1), 0, 65535));
    }
    return example;
}

PlayedRound read_round(const Json& fields) {
    PlayedRound round{.rules = parse_rules(fields.at("rules").get<std::string>())};
    Position position(round.rules);
    for (const Json& example : fields.at("examples"))
        position.play((round.examples.at(round.length++) = read_example(example, position)).played);
    if (!position.is_over() && round.length < max_round_length) throw InputError("a round of self-play is unfinished");
    for (const Colour colour : both_colours)
        round.final_ground[colour] = position.buildings(colour) | position.territory(colour);
    return round;
}

std::uint64_t measure_self_play() {
    const auto weights = std::make_unique<network::Weights>();
    Random random(1);
    for (std::int16_t& value : weights->values()) value = static_cast<std::int16_t>(random.below(151) - 75);
    const Tuning tuning = parse_tuning(
        "exploration=2,exploration_by_spread=1,untried_penalty=1,prior_temperature=1,outlier_gap=1.5,width=16,enough_"
        "moves=130");
    std::string rounds;
    for (const int seed : {1, 2}) rounds += json_text(write_round(play_round(*weights, seed, 24, tuning)));
    return checksum(rounds);
}

}  // namespace

std::uint64_t self_play_signature() {
    static const std::uint64_t signature = measure_self_play();
    return signature;
}

std::optional<std::vector<PlayedRound>> play_rounds(const SelfPlayJob& job, jobs::Pool& pool,
                                                    const jobs::ShouldStop& should_stop) {
    const int size = std::max((job.rounds + max_shards - 1) / max_shards, min_rounds_in_shard);
    const std::string weights = to_hex(job.weights);
    std::vector<std::string> shards;
    for (int first = 0; first < job.rounds; first += size)
        shards.push_back(jobs::shard_text("training", self_play_signature(),
                                          {{"seed", job.first_seed + first},
                                           {"rounds", std::min(size, job.rounds - first)},
                                           {"playouts", job.playouts},
                                           {"tuning", job.tuning},
                                           {"weights", weights}}));
    std::vector<PlayedRound> rounds(job.rounds);
    const auto deliver = [&](std::size_t index, const std::string& result) {
        jobs::read_json(result, [&](const Json& played) {
            const int first = static_cast<int>(index) * size;
            for (int i = 0; i < std::min(size, job.rounds - first); ++i) rounds[first + i] = read_round(played.at(i));
        });
    };
    pool.run(shards, deliver, should_stop);
    if (should_stop()) return std::nullopt;
    return rounds;
}

Json run_self_play_shard(const Json& shard, const jobs::ShouldStop& should_stop) {
    const auto weights = network::decode_weights(from_hex(shard.at("weights").get<std::string>()));
    const Tuning tuning = parse_tuning(shard.at("tuning").get<std::string>());
    const auto seed = shard.at("seed").get<std::uint64_t>();
    const int playouts = read_number(shard.at("playouts"), 1, 100000);
    const int count = read_number(shard.at("rounds"), 1, max_rounds_in_shard);
    Json rounds = Json::array();
    for (int i = 0; i < count && !should_stop(); ++i)
        rounds.push_back(write_round(play_round(*weights, seed + i, playouts, tuning)));
    return rounds;
}

}  // namespace cathedral::training
