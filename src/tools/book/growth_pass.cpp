#include "tools/book/growth_pass.hpp"

#include <algorithm>
#include <cassert>

#include "base/random.hpp"
#include "tools/book/survey.hpp"

namespace cathedral::book {

namespace {

// A pass has the playouts of this many searches at depth 0.
constexpr std::uint64_t searches_per_pass = 150;

// Searching a position four times as deep is worth it when it is reached this many times as often.
constexpr double reach_per_depth = 6;

// A pass stops short rather than take up work that is this much less urgent than its best.
constexpr double max_urgency_ratio = 30;

constexpr int trials_at_depth_0 = 8;
constexpr std::uint32_t searches_per_trial = 40;

// Rounds in a pass, by strength. The placements take turns.
constexpr std::array<int, strength_count> standard_rounds{56, 56, 112, 7};
constexpr std::array<int, strength_count> balanced_rounds{14, 14, 14, 2};

// Only self-play that is about as strong as a quick opponent says which moves to prepare for.
constexpr int min_strength_to_follow = 2;

Choice* choice_for(Entry& entry, Move move) {
    for (Choice& choice : entry.choices)
        if (choice.move == move) return &choice;
    return entry.choices.size() < max_choices ? &entry.choices.emplace_back(Choice{move}) : nullptr;
}

void count_play(Entry& entry, Move move) {
    Choice* choice = choice_for(entry, move);
    if (choice == nullptr || ++choice->plays <= max_plays) return;
    for (Choice& other : entry.choices) other.plays /= 2;
}

// A deeper search keeps more moves. Those that the entry had stay, since other entries hang from them.
void add_search(Entry& entry, int depth, const SearchFindings& findings) {
    entry.depth = depth;
    for (const Move move : findings.played) count_play(entry, move);
    for (Choice& choice : entry.choices) choice.value.reset();
    int wanted = 3 + 2 * depth;
    for (const auto& [move, value] : findings.values) {
        const auto is_move = [move = move](const Choice& choice) { return choice.move == move; };
        if (wanted-- <= 0 && std::none_of(entry.choices.begin(), entry.choices.end(), is_move)) continue;
        if (Choice* choice = choice_for(entry, move)) choice->value = value;
    }
    entry.sort();
}

void follow_round(Book& book, Position position, const std::vector<Move>& moves) {
    for (const Move move : moves) {
        const Frame frame = frame_of(position);
        const auto entry = book.entries.find(frame.key);
        if (entry == book.entries.end()) return;
        count_play(entry->second, frame.symmetry(move));
        position.play(move);
    }
}

void add_round(Tally& tally, int margin) {
    ++tally.rounds;
    tally.wins += margin > 0 ? 1 : 0;
    tally.draws += margin == 0 ? 1 : 0;
    tally.margins += margin;
    tally.squared_margins += margin * margin;
}

}  // namespace

GrowthPass::GrowthPass(Book book) : book_(std::move(book)) {
    plan_searches();
    plan_self_play();
}

void GrowthPass::plan_searches() {
    std::vector<std::pair<double, Search>> candidates;
    for (const SurveyedPosition& surveyed : survey(book_)) {
        const auto entry = book_.entries.find(surveyed.key);
        const int depth = entry == book_.entries.end() ? 0 : entry->second.depth + 1;
        if (depth > deepest) continue;
        double urgency = surveyed.reach;
        for (int step = 0; step < depth; ++step) urgency /= reach_per_depth;
        const SearchJob job{surveyed.position, scramble(scramble(book_.seed + depth) + surveyed.key),
                            book_.playouts_at_depth(depth), trials_at_depth_0 << depth,
                            std::max<std::uint32_t>(book_.playouts / searches_per_trial, 1)};
        candidates.emplace_back(urgency, Search{job, surveyed.key, depth});
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    std::uint64_t playouts = 0;
    for (const auto& [urgency, search] : candidates) {
        if (playouts >= searches_per_pass * book_.playouts || urgency * max_urgency_ratio < candidates.front().first)
            break;
        playouts += search.job.playouts;
        searches_.push_back(search);
    }
    std::stable_sort(searches_.begin(), searches_.end(),
                     [](const Search& a, const Search& b) { return a.depth > b.depth; });
}

void GrowthPass::plan_self_play() {
    Random random(scramble(book_.seed) + book_.passes);
    const Position balanced(parse_rules("balanced"));
    for (int strength = strength_count - 1; strength >= 0; --strength) {
        const std::uint64_t playouts = book_.playouts_at_strength(strength);
        for (int round = 0; round < standard_rounds[strength]; ++round) {
            const auto turn = std::uint64_t{book_.passes} * standard_rounds[strength] + round;
            const auto start = static_cast<int>(turn % placement_count);
            Position position;
            position.play(placements()[start]);
            rounds_.push_back({{position, random.next(), playouts}, start, strength});
        }
        for (int round = 0; round < balanced_rounds[strength]; ++round)
            rounds_.push_back({{balanced, random.next(), playouts}, balanced_start, strength});
    }
}

std::vector<std::string> GrowthPass::shards() const {
    std::vector<std::string> shards;
    shards.reserve(searches_.size() + rounds_.size());
    for (const Search& search : searches_) shards.push_back(to_shard(search.job));
    for (const SelfPlay& round : rounds_) shards.push_back(to_shard(round.job));
    return shards;
}

void GrowthPass::check(std::size_t index, const std::string& result) const {
    assert(index < searches_.size() + rounds_.size());
    if (index < searches_.size())
        findings_of(searches_[index].job, result);
    else
        findings_of(rounds_[index - searches_.size()].job, result);
}

Book GrowthPass::merged(const std::vector<std::string>& results) const {
    assert(results.size() == searches_.size() + rounds_.size());
    Book book = book_;
    auto result = results.begin();
    for (const Search& search : searches_)
        add_search(book.entries[search.key], search.depth, findings_of(search.job, *result++));
    for (const SelfPlay& round : rounds_) {
        const RoundFindings findings = findings_of(round.job, *result++);
        add_round(book.tallies[round.start][round.strength], findings.margin);
        if (round.start != balanced_start && round.strength >= min_strength_to_follow)
            follow_round(book, round.job.position, findings.moves);
    }
    ++book.passes;
    survey(book);
    return book;
}

}  // namespace cathedral::book
