#include "tools/arena/referee.hpp"

#include <cassert>
#include <utility>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "records/record.hpp"
#include "tools/arena/opening.hpp"

namespace cathedral::arena {

namespace {

// Streams 0 and 1 seed the bots, and the later ones the openings.
std::uint64_t seed_for(const SeriesSettings& settings, int number, std::size_t stream) {
    return Random(Random(scramble(settings.seed) + number).next() + stream).next();
}

}  // namespace

Referee::Referee(const SeriesSettings& settings, Callbacks callbacks, int slot)
    : settings_(settings),
      callbacks_(std::move(callbacks)),
      slot_(slot),
      names_{printable(settings.commands[side_a]), printable(settings.commands[side_b])} {}

std::optional<std::string> Referee::trial_fault(Side side) {
    try {
        prepare(side, 1);
        address(side).start_round(settings_.rules, dark, std::nullopt);
        return std::nullopt;
    } catch (const BotFault& fault) {
        return fault.what();
    }
}

void Referee::check_bots() {
    for (const Side side : both_sides)
        if (const auto fault = trial_fault(side))
            throw InputError("bot " + label_of(side) + " (" + printable(settings_.commands[side]) +
                             ") can't play: it " + *fault);
}

PlayedMatch Referee::play(int number) {
    assert(number >= 1);
    MatchResult result{.number = number, .bonus = settings_.rules.bonus.net_for(dark)};
    // A handicap stays with its bot when the colours swap.
    Match match(result.side_of(dark) == side_a ? settings_.rules : with_colours_swapped(settings_.rules));
    try {
        for (const Side side : both_sides) prepare(side, number);
        for (play_round(match, result); !match.is_over(); play_round(match, result)) match.start_next_round();
    } catch (const BotFault& fault) {
        // A bot that fails on hearing of the last move forfeits too.
        if (match.is_over()) match.undo();
        match.end_early(Result::lost_by(result.colour_of(addressed_), Ending::forfeit));
        result.reason = fault.what();
        bots_[addressed_].reset();
    }
    result.result = match.result().value();
    return {result, record_of(match, result)};
}

void Referee::prepare(Side side, int number) {
    addressed_ = side;
    const std::string command = with_seed(settings_.commands[side], seed_for(settings_, number, side));
    if (bots_[side] && running_[side] == command) return;
    bots_[side].emplace(command,
                        settings_.label(side) + (settings_.names[side].empty() ? "" : " #") + std::to_string(slot_),
                        settings_, callbacks_);
    running_[side] = command;
    names_[side] = address(side).name();
}

void Referee::play_round(Match& match, MatchResult& result) {
    const std::size_t index = match.rounds().size() - 1;
    const Colour first_mover = match.first_mover(index);
    for (const Side side : both_sides)
        address(side).start_round(match.rules(), first_mover, match.lead_into_last_round(dark));

    const std::uint64_t seed = seed_for(settings_, result.number, both_sides.size() + index / 2);
    const Rules as_if_dark_began = first_mover == dark ? match.rules() : with_colours_swapped(match.rules());
    for (const Move move : random_opening(as_if_dark_began, settings_.opening_moves, seed)) {
        for (const Side side : both_sides) address(side).observe(match.position(), {move});
        match.play({move});
    }
    while (!match.position().is_over()) {
        const Position before = match.position();
        const Side side = result.side_of(before.mover());
        const std::optional<Turn> turn = address(side).choose(before, result.time[side]);
        if (!turn) {
            match.resign(before.mover());
            result.reason = "resigned";
            return;
        }
        match.play(*turn);
        address(other(side)).observe(before, *turn);
    }
    RoundResult& round = result.rounds.emplace_back(RoundResult{result.side_of(first_mover)});
    for (const Colour colour : both_colours) round.points[result.side_of(colour)] = match.position().score(colour);
}

Bot& Referee::address(Side side) {
    addressed_ = side;
    return bots_[side].value();
}

std::string Referee::record_of(const Match& match, const MatchResult& result) const {
    RecordDetails details;
    for (const Colour colour : both_colours) {
        const Side side = result.side_of(colour);
        details.players[colour] = settings_.label(side) + (settings_.names[side].empty() ? ": " + names_[side] : "");
    }
    Record record = make_record(match, details);
    if (result.result.ending == Ending::forfeit)
        record.trees.back().root().set("GC", settings_.label(result.loser()) + " " + result.reason);
    return to_string(record);
}

}  // namespace cathedral::arena
