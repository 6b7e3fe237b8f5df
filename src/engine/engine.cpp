// Monte Carlo search over the root's most promising moves, with guided playouts.
#include "engine/engine.hpp"

#include <algorithm>
#include <cmath>

#include "rules/random.hpp"

namespace cathedral {

namespace {

using Clock = std::chrono::steady_clock;

int promise(const Position& position, Move move) {
    const Bitboard home = position.territory(position.mover());
    const Claims claims = position.claims_of(move);
    return 3 * move.size() + count(claims.territory & ~home) + 2 * count(claims.captured) -
           ((move.squares() & home) != 0 ? 20 : 0);
}

Move guided_move(const Position& position, Random& random) {
    const Placements moves = position.legal_moves();
    Move best = moves[random.below(moves.size())];
    for (int draw = 0; draw < 8; ++draw)
        if (const Move move = moves[random.below(moves.size())]; promise(position, move) > promise(position, best))
            best = move;
    return best;
}

}  // namespace

class Engine::Impl {
public:
    explicit Impl(const EngineOptions& options) : random_(options.seed) {}

    Analysis search(const Position& root, const Request& request) {
        const auto start = Clock::now();
        Analysis analysis;
        auto& all = analysis.candidates;
        root.legal_moves().for_each([&](Move move) { all.push_back({.move = move, .line = {move}}); });
        for (int left = static_cast<int>(all.size()); left > 1; --left)
            std::swap(all[left - 1], all[random_.below(left)]);
        std::stable_sort(all.begin(), all.end(),
                         [&](const auto& a, const auto& b) { return promise(root, a.move) > promise(root, b.move); });
        all.resize(std::min<std::size_t>(all.size(), 60));
        while (!all.empty() && analysis.playouts < request.playouts.value_or(UINT64_MAX) &&
               !(request.movetime && Clock::now() - start >= *request.movetime) &&
               !(request.should_stop && request.should_stop())) {
            play_out(root, request, analysis);
            if (request.on_progress && analysis.playouts % 8192 == 0)
                request.on_progress(report(analysis, request, start));
        }
        return report(analysis, request, start);
    }

private:
    static Analysis report(Analysis analysis, const Request& request, Clock::time_point start) {
        auto& all = analysis.candidates;
        std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.playouts > b.playouts; });
        all.resize(std::min<std::size_t>(all.size(), std::max(request.lines, 1)));
        analysis.elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start);
        return analysis;
    }

    void play_out(const Position& root, const Request& request, Analysis& analysis) {
        const auto total = static_cast<double>(++analysis.playouts);
        const auto urgency = [&](const Candidate& c) {
            return c.margin + 8 * std::sqrt(std::log(total + 1) / (static_cast<double>(c.playouts) + 0.01));
        };
        Candidate& chosen = *std::max_element(analysis.candidates.begin(), analysis.candidates.end(),
                                              [&](const auto& a, const auto& b) { return urgency(a) < urgency(b); });
        Position position = root;
        position.play(chosen.move);
        while (!position.is_over()) position.play(guided_move(position, random_));
        const int margin = position.margin(root.mover());
        const int result = margin + request.lead.value_or(0);
        const auto visits = static_cast<double>(++chosen.playouts);
        chosen.margin += (margin - chosen.margin) / visits;
        chosen.win_chance += ((result > 0 ? 1 : result == 0 ? 0.5 : 0) - chosen.win_chance) / visits;
        for_each_square(all_squares, [&](Square square) {
            const auto owns = [&](Colour c) { return contains(position.buildings(c) | position.territory(c), square); };
            const float owner = owns(dark) ? 1.F : owns(light) ? -1.F : 0.F;
            analysis.ownership[square] += (owner - analysis.ownership[square]) / static_cast<float>(total);
        });
    }

    Random random_;
};

Engine::Engine(const EngineOptions& options) : impl_(std::make_unique<Impl>(options)) {}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Move Engine::choose(const Position& position, const Request& request) {
    return impl_->search(position, request).candidates.at(0).move;
}

Analysis Engine::analyze(const Position& position, const Request& request) { return impl_->search(position, request); }

}  // namespace cathedral
