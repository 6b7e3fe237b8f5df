#include "tools/training/book_samples.hpp"

#include <set>

#include "base/portable_math.hpp"
#include "engine/book/advice.hpp"

namespace cathedral::training {

namespace {

// A move that is this much worse than another gets 1 / e of its share of the policy.
constexpr float squares_per_logit = 0.5F;

Example example_from(std::span<const book::Reply> replies) {
    const auto best = static_cast<float>(replies.front().margin);
    Example example{.rated_count = static_cast<std::uint8_t>(std::min<std::size_t>(replies.size(), max_rated_moves)),
                    .margin = best};
    for (int i = 0; i < example.rated_count; ++i) {
        const float loss = std::max(best - static_cast<float>(replies[i].margin), 0.F);
        example.rated[i] = replies[i].move;
        example.shares[i] = static_cast<std::uint16_t>(65535 * portable_exp(-loss / squares_per_logit));
    }
    return example;
}

class BookWalk {
public:
    explicit BookWalk(const book::Book& book) : book_(book) {}

    // The margin is the mover's, as the book has it for the move that led here.
    void visit(const Position& position, float margin) {
        if (position.is_over() || !seen_.insert(book::frame_of(position).key).second) return;
        const book::Advice advice = book::advice_for(book_, position);
        if (advice.replies.empty()) {
            samples.push_back({position, {.margin = margin}});
            return;
        }
        if (!position.cathedral_due())
            samples.insert(samples.end(), copies_for(advice.playouts), {position, example_from(advice.replies)});
        for (const book::Reply& reply : advice.replies) {
            Position after = position;
            after.play(reply.move);
            visit(after, static_cast<float>(after.mover() == position.mover() ? reply.margin : -reply.margin));
        }
    }

    std::vector<Sample> samples;

private:
    // The book searches longest where a round is likeliest to go.
    std::size_t copies_for(std::uint64_t playouts) const { return 2 * playouts / book_.playouts; }

    const book::Book& book_;
    std::set<book::Key> seen_;
};

}  // namespace

std::vector<Sample> samples_of(const book::Book& book) {
    BookWalk walk(book);
    walk.visit(Position(), 0);
    return std::move(walk.samples);
}

}  // namespace cathedral::training
