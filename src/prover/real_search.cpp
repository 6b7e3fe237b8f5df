#include "prover/real_search.hpp"

#include "prover/replies.hpp"
#include "solver/position_search.hpp"
#include "solver/turns.hpp"

namespace cathedral::prover {

namespace {

solver::Key key_for(const Position& position, Goal goal) {
    solver::Key key = solver::table_key(position);
    key.add_word(static_cast<std::uint64_t>(goal.target) << 1 | goal.winner);
    return key;
}

Option option_for(Method method, float cost) { return {cost, 0, static_cast<std::uint16_t>(method)}; }

// Whether its reply can be a shadow in a proof of that goal.
bool suits(const Exchange& exchange, Goal goal) {
    Position replied = exchange.before;
    replied.play(exchange.reply);
    return RelaxedGame::covers(exchange.before) && exchange.before.mover() != goal.winner &&
           replied.to_move() == goal.winner && (!exchange.answer || exchange.answer->spared == 0);
}

// Proving the mover's margin, and proving that it can't be had.
std::array<Goal, 2> both_goals(const Position& position, int margin) {
    return {{{position.mover(), margin}, {opponent(position.mover()), 1 - margin}}};
}

}  // namespace

RealSearch::RealSearch(std::size_t bytes, const GuideSettings& settings)
    : guide_(bytes / 16, settings, effort_.budget()),
      packer_(std::min<std::size_t>(bytes / 16, std::size_t{2} << 20), effort_.budget()),
      relaxed_(bytes * 7 / 16, guide_, effort_, packer_),
      nodes_(bytes / 32),
      choices_(bytes / 8),
      solver_(bytes / 4) {
    effort_.budget().start(limits_);
}

Finding RealSearch::at_least(const Position& position, int margin, const SolveLimits& limits,
                             const Exchange* exchange) {
    limits_ = limits;
    effort_.budget().start(limits_);
    const std::array<Goal, 2> goals = both_goals(position, margin);
    std::array<Option, 2> sides{{{0, 0, 0}, {tuning::least_real, 0, 1}}};
    Finding finding;
    const auto attempt = [&](const Option& side, float limit) {
        const Goal goal = goals.at(side.id);
        const Attempt result = exchange != nullptr && suits(*exchange, goal)
                                   ? decide_after(*exchange, goal, limit, finding)
                                   : decide(position, goal, limit, finding);
        if (finding.reached && side.id == 1) finding.reached = !*finding.reached;
        return result;
    };
    effort_.try_cheapest(sides, hopeless, attempt);
    limits_ = {};
    effort_.budget().start(limits_);
    return finding;
}

float RealSearch::cost_of(const Position& position, int margin) {
    const std::array<Goal, 2> goals = both_goals(position, margin);
    return std::min({guide_.exact_cost(position, position.mover(), margin), cost_of(position, goals[0]),
                     cost_of(position, goals[1])});
}

float RealSearch::cost_of(const Position& position, Goal goal) {
    if (!RelaxedGame::covers(position)) return dearest;
    const solver::Key key = key_for(position, goal);
    const Node* known = nodes_.find(key);
    Node node = known != nullptr ? *known : Node{};
    if (node.finding.reached) return 0;
    if (node.hardest_reply) return node.methods[static_cast<std::size_t>(Method::real)].cost;
    if (position.mover() == goal.winner) return winner_turn(position, goal, key, node, only_guess).cost;
    Position next = position;
    next.play(favourite_of(guide_.rate_replies(position)));
    return cost_of(next, goal) + tuning::all_replies;
}

std::vector<Option> RealSearch::moves_for(const Position& position, int margin) {
    const Goal goal{position.mover(), margin};
    const solver::Key key = key_for(position, goal);
    const Node* known = nodes_.find(key);
    Node node = known != nullptr ? *known : Node{};
    if (!node.finding.turn) winner_turn(position, goal, key, node, only_guess);
    if (node.finding.reached == true && node.finding.turn)
        return {{0, 0, static_cast<std::uint16_t>(node.finding.turn->move.id())}};
    const std::span<const Option> options = choices_.find(key)->options();
    return {options.begin(), options.end()};
}

Attempt RealSearch::decide(const Position& position, Goal goal, float limit, Finding& finding, Shadow* shadow) {
    finding = {};
    if (position.is_over()) finding.reached = position.margin(goal.winner) >= goal.target;
    if (finding.reached) return {true};
    const solver::Key key = key_for(position, goal);
    const Node* known = nodes_.find(key);
    Node node = known != nullptr ? *known : Node{};
    if (known == nullptr) {
        node.methods = {option_for(Method::relaxed, 0), option_for(Method::real, tuning::least_real),
                        option_for(Method::exact, tuning::least_exact)};
    }
    const auto attempt = [&](const Option& option, float own_limit) -> Attempt {
        const auto method = static_cast<Method>(option.id);
        if (method == Method::exact) return solve_exactly(position, goal, node, own_limit);
        if (method == Method::real) return play_on(position, goal, key, node, own_limit);
        return shadow != nullptr ? answer_shadow(*shadow, own_limit) : Attempt{false, hopeless};
    };
    const auto is_shadowed = [&] { return shadow != nullptr && shadow->proof; };
    Attempt result{true};
    if (!node.finding.reached) {
        const std::span<Option> methods = node.methods;
        if (shadow != nullptr) methods.front().handicap = -shadow->bonus;
        result = effort_.try_cheapest(shadow != nullptr ? methods : methods.subspan(1), limit, attempt);
        // A shadow's proof is kept as a pattern, which answers other replies too.
        if (is_shadowed()) node.methods.front() = option_for(Method::relaxed, 0);
        if (!is_shadowed() || known != nullptr) nodes_.put(key, node);
    }
    finding = is_shadowed() ? Finding{true} : node.finding;
    return result;
}

Attempt RealSearch::decide_after(const Exchange& exchange, Goal goal, float limit, Finding& finding) {
    const RelaxedGame game(exchange.before, goal.winner, goal.target);
    Shadow shadow{game, exchange.before, exchange.reply.move.squares(), tuning::exchange_bonus};
    if (exchange.answer) shadow.answer = exchange.answer->move;
    const Attempt result = decide(exchange.reached(), goal, limit, finding, &shadow);
    if (shadow.proof && !exchange.answer) finding.turn = Turn{shadow.proof->move};
    return result;
}

Attempt RealSearch::answer_shadow(Shadow& shadow, float limit) {
    Pattern proof;
    const Attempt result = relaxed_.answer(shadow.game, shadow.position, shadow.squares, limit, proof, shadow.answer);
    if (result.settled) shadow.proof = proof;
    return result;
}

Attempt RealSearch::play_on(const Position& position, Goal goal, solver::Key key, Node& node, float limit) {
    if (!RelaxedGame::covers(position)) return {false, hopeless};
    return position.mover() == goal.winner ? winner_turn(position, goal, key, node, limit)
                                           : loser_turn(position, goal, node, limit);
}

Attempt RealSearch::solve_exactly(const Position& position, Goal goal, Node& node, float limit) {
    const bool winner_moves = position.mover() == goal.winner;
    const int margin = winner_moves ? goal.target : 1 - goal.target;
    const float cost = guide_.exact_cost(position, goal.winner, margin);
    if (cost > limit) return {false, cost};
    std::uint64_t seen = solver_.nodes();
    const auto charge = [&] {
        const std::uint64_t nodes = solver_.nodes() - std::exchange(seen, solver_.nodes());
        const bool goes_on = effort_.budget().spend_nodes(nodes);
        charged_ += goes_on ? nodes : 0;
        return goes_on;
    };
    const std::optional<bool> reached =
        solver_.at_least(position, margin, {effort_.nodes_left(), [&] { return !charge(); }});
    charge();
    if (reached) node.finding.reached = *reached == winner_moves;
    return {reached.has_value(), cost};
}

Attempt RealSearch::winner_turn(const Position& position, Goal goal, solver::Key key, Node& node, float limit) {
    const RelaxedGame game(position, goal.winner, goal.target);
    WideChoice choice;
    if (const WideChoice* known = choices_.find(key)) {
        choice = *known;
    } else {
        guide_.list_moves(game);
        if (const auto move = game.first_to_win(guide_.finishing_moves(game), packer_)) {
            node.finding = {true, Turn{*move}};
            return {true};
        }
        add_options(choice, key, game, position);
    }
    const auto attempt = [&](const Option& option, float own_limit) -> Attempt {
        const Move move = Move::from_id(option.id);
        if (!position.is_legal(move)) return {false, hopeless};
        Position next = position;
        next.play(move);
        Finding found;
        const Attempt outcome = decide(next, goal, own_limit, found);
        if (found.reached == false) return {false, hopeless};
        if (found.reached == true) node.finding = {true, Turn{move}};
        return outcome;
    };
    const auto review = [&](Option option, Evidence evidence) {
        if (evidence == Evidence::proven) option.cost = portable_log(option.spent);
        guide_.review(Method::real, key, game, option, evidence);
    };
    const auto try_options = [&] {
        return effort_.try_cheapest(choice.options(), std::min(limit, choice.ceiling), attempt, review);
    };
    Attempt result = try_options();
    while (!result.settled && result.cost > choice.ceiling && choice.ceiling <= limit && !effort_.budget().stopped()) {
        guide_.list_moves(game);
        add_options(choice, key, game, position);
        result = try_options();
    }
    choices_.put(key, choice);
    return {result.settled, std::min(result.cost, choice.ceiling)};
}

// A proof that looks cheap gets only a few moves. If they all disappoint, the one that wins may be among the rest.
void RealSearch::add_options(WideChoice& choice, solver::Key key, const RelaxedGame& game, const Position& position) {
    const std::uint8_t known = choice.size;
    choice.size = guide_.propose(Method::real, key, game, position, choice.all, known, choice.ceiling);
    if (known > 0)
        for (Option& option : choice.options().subspan(known)) option.cost += tuning::second_thought;
    if (choice.size == known || choice.size == choice.all.size())
        choice.ceiling = std::numeric_limits<float>::max();
    else
        choice.ceiling = (known == 0 ? choice.all.front().cost : choice.ceiling) + tuning::disappointment;
}

Attempt RealSearch::loser_turn(const Position& position, Goal goal, Node& node, float limit) {
    const RelaxedGame game(position, goal.winner, goal.target);
    if (game.is_won(packer_)) {
        node.finding.reached = true;
        return {true};
    }
    if (!node.hardest_reply) {
        const std::span<const RatedMove> rated = guide_.rate_replies(position);
        const Move favourite = favourite_of(rated);
        Bitboard hardest = favourite.squares();
        const float cost =
            limit > tuning::probe_from ? std::min(relaxed_.probe(game, position, rated, hardest), dearest) : 0;
        const Move shaped = Move::covering(hardest).value_or(favourite);
        node.hardest_reply = position.is_legal(shaped) ? shaped : favourite;
        if (cost > limit) return {false, cost};
    }
    std::optional<Replies> replies;
    for (Move reply = *node.hardest_reply;;) {
        Shadow shadow{game, position, reply.squares()};
        const Attempt result = answer(reply, goal, node, limit - tuning::all_replies, shadow);
        if (!result.settled) {
            node.hardest_reply = reply;
            return {false, result.cost + tuning::all_replies};
        }
        if (node.finding.reached == false) return {true};
        if (!replies) replies.emplace(game, position.legal_moves(), all_squares, guide_.rate_replies(position));
        if (shadow.proof) replies->keep_meeting(needed_by(*shadow.proof, game, shadow.squares), shadow.proof->move);
        replies->drop(reply);
        const std::optional<Move> next = replies->hardest();
        if (!next) break;
        reply = *next;
    }
    node.finding.reached = true;
    return {true};
}

// Every turn that builds the reply. One that refutes the goal goes into the node's finding.
Attempt RealSearch::answer(Move reply, Goal goal, Node& node, float limit, Shadow& shadow) {
    for (const Turn& turn : solver::turns_with(shadow.position, reply)) {
        Position next = shadow.position;
        next.play(turn);
        Finding found;
        const Attempt result = decide(next, goal, limit, found, &shadow);
        if (found.reached == false) node.finding = {false, turn};
        if (found.reached != true || shadow.proof) return result;
    }
    return {true};
}

}  // namespace cathedral::prover
