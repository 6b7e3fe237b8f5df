#include "engine/engine.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/book/advice.hpp"
#include "engine/naive_move.hpp"
#include "engine/search/playout.hpp"
#include "engine/search/search.hpp"
#include "network/weights.hpp"

namespace cathedral {

namespace {

// Only to tell whether a search by time would see more than the book did, so it may be rough.
constexpr std::uint64_t playouts_per_millisecond = 100;

std::optional<book::Book> book_in(const EngineOptions& options) {
    if (!options.book) return std::nullopt;
    return options.book->empty() ? book::Book() : book::decode(*options.book);
}

}  // namespace

class Engine::Impl {
public:
    explicit Impl(const EngineOptions& options)
        : seed_(options.seed),
          threads_(std::max(options.threads, 1)),
          bytes_(static_cast<std::size_t>(std::max(options.memory_megabytes, 1)) << 20),
          own_weights_(options.weights.empty() ? nullptr : network::decode_weights(options.weights)),
          weights_(own_weights_ ? *own_weights_ : network::built_in_weights()),
          own_book_(book_in(options)) {
#if defined(__EMSCRIPTEN__)
        threads_ = 1;
#else
        // The app tunes nothing, and reading a float would add 10 KB to its download.
        tuning_ = parse_tuning(options.tuning);
#endif
    }

    Analysis search(const Position& position, const Request& request, Purpose purpose) {
        if (request.playouts || !reusable_) {
            workspace_.reset();
            workspace_ = std::make_unique<Workspace>(weights_, threads_, bytes_, request.playouts, tuning_);
        }
        reusable_ = !request.playouts;
        return Search(*workspace_, tuning_, position, request, purpose, seed_for(position)).run();
    }

    std::optional<Move> lapse(const Position& position, const Request& request) const {
        Random random(seed_for(position));
        if (request.naive && !position.is_settled()) return naive_move(position, random);
        const Lapses lapses = request.lapses;
        if (random.fraction() >= lapses.chance || position.is_settled()) return std::nullopt;
        Evaluator evaluator(weights_);
        return draw_move(position, evaluator, lapses.temperature, random);
    }

    std::optional<Move> book_move(const Position& position, const Request& request) const {
        if (!request.book) return std::nullopt;
        std::uint64_t playouts = request.playouts.value_or(UINT64_MAX);
        if (request.movetime)
            playouts = std::min(playouts, request.movetime->count() * playouts_per_millisecond * threads_);
        Random random(scramble(seed_for(position)));
        return book::pick(own_book_ ? *own_book_ : book::built_in_book(), position, playouts, random);
    }

private:
    std::uint64_t seed_for(const Position& position) const { return scramble(seed_) ^ key_of(position).hash(); }

    std::uint64_t seed_;
    int threads_;
    std::size_t bytes_;
    Tuning tuning_;
    std::unique_ptr<network::Weights> own_weights_;
    const network::Weights& weights_;
    std::optional<book::Book> own_book_;
    std::unique_ptr<Workspace> workspace_;
    bool reusable_ = false;
};

Engine::Engine(const EngineOptions& options) : impl_(std::make_unique<Impl>(options)) {}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Turn Engine::choose(const Position& position, const Request& request) {
    if (position.is_over()) throw std::logic_error("the round is over");
    if (const auto careless = impl_->lapse(position, request)) return {*careless};
    if (const auto known = impl_->book_move(position, request)) return {*known};
    return impl_->search(position, request, Purpose::play).candidates.front().turn;
}

Analysis Engine::analyze(const Position& position, const Request& request) {
    return position.is_over() ? Analysis{} : impl_->search(position, request, Purpose::analysis);
}

}  // namespace cathedral
