#include "prover/relaxed_search.hpp"

#include <algorithm>

#include "prover/replies.hpp"

namespace cathedral::prover {

namespace {

// The loser builds within the shadow if it can, and otherwise passes.
Position example_under(Position example, Colour loser, Bitboard shadow) {
    if (example.to_move() != loser) return example;
    if (const auto move = Move::covering(shadow); move && example.is_legal(*move)) {
        example.play(*move);
    } else if (const Placements inside(loser, example.playable_kinds(), shadow & example.room(loser)); inside.empty()) {
        example.pass();
    } else {
        example.play(inside[0]);
    }
    return example;
}

}  // namespace

RelaxedSearch::RelaxedSearch(std::size_t bytes, Guide& guide, Effort& effort, solver::Packer& packer)
    : guide_(guide),
      effort_(effort),
      packer_(packer),
      patterns_(bytes / 2),
      choices_(bytes * 2 / 5),
      hardest_shadows_(bytes / 10) {}

Attempt RelaxedSearch::answer(const RelaxedGame& game, const Position& example, Bitboard shadow, float limit,
                              Pattern& proof, std::optional<Move> move) {
    RelaxedGame next = game;
    next.cast_shadow(shadow);
    if (!move && recall(next.key(), next, proof)) return {true};
    if (next.lifelines() == all_squares) return {false, hopeless};
    const Position under = example_under(example, opponent(game.winner()), shadow);
    return move ? try_move(next, under, *move, limit, proof) : winner_turn(next, under, limit, proof);
}

Attempt RelaxedSearch::winner_turn(const RelaxedGame& game, const Position& example, float limit, Pattern& proof) {
    const solver::Key whole_key = game.with_shadows(game.key());
    Choice<8> choice;
    if (const auto* known = choices_.find(whole_key)) {
        choice = *known;
    } else {
        guide_.list_moves(game);
        if (const auto move = game.first_to_win(guide_.finishing_moves(game), packer_))
            return win_by(game, *move, {}, proof);
        if (effort_.budget().stopped()) return {};
        choice.size = guide_.propose(Method::relaxed, whole_key, game, example, choice.all);
    }

    const auto attempt = [&](const Option& option, float own_limit) {
        return try_move(game, example, Move::from_id(option.id), own_limit, proof);
    };
    const Attempt result =
        effort_.try_cheapest(choice.options(), limit, attempt, [&](Option option, Evidence evidence) {
            // A proof's size varies less by luck than the effort of finding it. The last move counts for little.
            if (evidence == Evidence::proven) option.cost = portable_log(proof.size - 0.7F);
            guide_.review(Method::relaxed, whole_key, game, option, evidence);
        });
    if (result.settled) return result;
    choices_.put(whole_key, choice);
    if (choice.size > 0) proof.move = Move::from_id(cheapest_of(choice.options()).id);
    return result;
}

Attempt RelaxedSearch::try_move(const RelaxedGame& game, Position example, Move move, float limit, Pattern& proof) {
    if (!game.allows(move)) return {false, hopeless};
    if (example.to_move() == game.winner() && example.is_legal(move)) example.play(move);
    Pattern rest;
    const Attempt result = loser_turn(game.after(move), example, limit, rest);
    return result.settled ? win_by(game, move, rest, proof) : result;
}

Attempt RelaxedSearch::win_by(const RelaxedGame& game, Move move, const Pattern& rest, Pattern& proof) {
    proof = {game.zone_of(move, game.claims_of(move.squares()), rest.zone), rest.size + 1, move};
    patterns_.add(game.key(), proof);
    guide_.precedents().add_proof(game, move, proof.zone.clear, proof.size);
    return {true};
}

Attempt RelaxedSearch::loser_turn(const RelaxedGame& game, const Position& example, float limit, Pattern& proof) {
    proof = {};
    if (game.is_won(packer_)) return {true};
    solver::Key key = game.key();
    key.add_word(1);  // unlike the winner's turn
    if (recall(key, game, proof)) return {true};
    const solver::Key whole_key = game.with_shadows(key);

    const bool is_rated = limit > tuning::least_rated && example.to_move() == opponent(game.winner());
    const auto rate = [&] { return is_rated ? guide_.rate_replies(example) : std::span<RatedMove>(); };
    const Bitboard* hardest = hardest_shadows_.find(whole_key);
    Bitboard shadow = hardest != nullptr ? *hardest : first_shadow(game, rate());
    if (hardest == nullptr && limit > tuning::probe_from) {
        const float cost = probe(game, example, rate(), shadow);
        if (cost > limit) {
            hardest_shadows_.put(whole_key, shadow);
            return {false, cost};
        }
    }
    std::optional<Replies> replies;
    Bitboard zones = 0;
    while (true) {
        Pattern part;
        const Attempt result = answer(game, example, shadow, limit - tuning::all_shadows, part);
        if (!result.settled) {
            hardest_shadows_.put(whole_key, shadow);
            if (shadow != 0) killers_[game.supply().pieces()] = shadow;
            return {false, result.cost + tuning::all_shadows};
        }
        proof.size += part.size;
        zones |= part.zone.clear | part.zone.lenient;
        const Bitboard needed = needed_by(part, game, shadow);
        if (!replies) replies.emplace(game, game.loser_moves(), needed, rate());
        replies->keep_meeting(needed, part.move);
        const std::optional<Move> next = replies->hardest();
        if (!next) break;
        shadow = next->squares();
    }
    proof.zone = {zones & ~game.shadows(), zones & game.shadows()};
    patterns_.add(key, proof);
    return {true};
}

float RelaxedSearch::probe(const RelaxedGame& game, const Position& example, std::span<const RatedMove> rated,
                           Bitboard& hardest) {
    Replies replies(game, game.loser_moves(), all_squares, rated);
    float effort = 1;
    float highest = 0;
    Bitboard shadow = hardest;
    std::vector<CostedMove> probed;
    for (int probes = 0; probes < tuning::probes; ++probes) {
        Pattern part;
        const Attempt result = answer(game, example, shadow, only_guess, part);
        if (result.cost >= hopeless) return hopeless;
        if (!result.settled) effort += portable_exp(result.cost);
        if (result.cost > highest) {
            highest = result.cost;
            hardest = shadow;
        }
        if (const auto reply = Move::covering(shadow)) probed.push_back({*reply, result.cost});
        replies.keep_meeting(result.settled ? needed_by(part, game, shadow) : part.move.squares(), part.move);
        const std::optional<Move> next = replies.hardest();
        if (!next) break;
        shadow = next->squares();
    }
    if (!rated.empty()) guide_.review_replies(example, probed);
    return portable_log(effort) + tuning::beyond_probes;
}

Bitboard RelaxedSearch::first_shadow(const RelaxedGame& game, std::span<const RatedMove> rated) const {
    const Bitboard favourite = rated.empty() ? 0 : favourite_of(rated).squares();
    for (const Bitboard shadow : {favourite, killers_[game.supply().pieces()]})
        if ((shadow & game.open()) != 0 && (shadow & ~game.loser_room()) == 0) return shadow;
    return 0;
}

// The proof that asks least.
bool RelaxedSearch::recall(solver::Key key, const RelaxedGame& game, Pattern& proof) {
    const Pattern* best = nullptr;
    patterns_.for_each(key, [&](const Pattern& known) {
        if (game.respects(known.zone) && (best == nullptr || count(known.zone.clear) < count(best->zone.clear)))
            best = &known;
        return true;
    });
    if (best != nullptr) proof = *best;
    return best != nullptr;
}

}  // namespace cathedral::prover
