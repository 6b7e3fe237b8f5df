#include "tools/book/survey.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "base/portable_math.hpp"

namespace cathedral::book {

namespace {

// A move that is this many squares worse than the best gets 1/e of its share.
constexpr float temperature = 0.2F;

// Those who leave the book mostly play what self-play chose; the rest of the time they find the best moves.
constexpr double quick_play_share = 0.75;

// Most of the effort is spread evenly over the placements; the rest goes to those that the engine would choose.
constexpr double even_share = 0.85;

// By this many moves from the cathedral the search sees far enough without a book.
constexpr int max_line_length = 14;

struct Vertex {
    SurveyedPosition surveyed;
    Entry* entry = nullptr;
    std::vector<std::pair<Move, Vertex*>> children;
    std::array<double, 2> reach{};  // when the mover is the side that follows the book, and when not
};

std::vector<double> shares_by_value(const std::vector<Choice>& choices) {
    std::vector<double> shares;
    double total = 0;
    for (const Choice& choice : choices) {
        const int loss = choice.value ? *choices.front().value - *choice.value : highest_value;
        const float squares = std::min(static_cast<float>(loss) / units_per_square, 10.F);
        total += shares.emplace_back(portable_exp(-squares / temperature));
    }
    for (double& share : shares) share /= total;
    return shares;
}

class Surveyor {
public:
    explicit Surveyor(Book& book) : book_(book) {}

    std::vector<SurveyedPosition> run() {
        const Frame frame = frame_of(Position());
        Vertex start{.surveyed = {frame.key, frame.symmetry(Position())}};
        Entry opening;
        for (const Move move : placements()) opening.choices.push_back({frame.symmetry(move)});
        start.entry = &opening;
        back_up(start, 0);
        const std::vector<double> shares = shares_by_value(opening.choices);
        for (std::size_t i = 0; i < shares.size(); ++i)
            child_of(start, opening.choices[i].move)
                ->reach.fill(even_share / placement_count +
                             (opening.choices[0].value ? 1 - even_share : 0) * shares[i]);
        if (opening.choices.front().value) book_.entries[frame.key] = opening;

        std::vector<SurveyedPosition> positions;
        for (auto vertex = finished_.rbegin(); vertex != finished_.rend(); ++vertex) {
            if ((*vertex)->entry != nullptr) spread_reach(**vertex);
            positions.push_back((*vertex)->surveyed);
            positions.back().reach = (*vertex)->reach[0] + (*vertex)->reach[1];
        }
        return positions;
    }

private:
    Vertex* visit(const Position& position, int moves) {
        const Frame frame = frame_of(position);
        const auto [known, is_new] = by_key_.try_emplace(frame.key, nullptr);
        if (!is_new) return known->second;
        Vertex& vertex = vertices_.emplace_back(Vertex{.surveyed = {frame.key, frame.symmetry(position)}});
        known->second = &vertex;
        if (const auto entry = book_.entries.find(frame.key); entry != book_.entries.end()) {
            vertex.entry = &entry->second;
            back_up(vertex, moves);
        }
        finished_.push_back(&vertex);
        return &vertex;
    }

    void back_up(Vertex& vertex, int moves) {
        for (Choice& choice : vertex.entry->choices) {
            Position after = vertex.surveyed.position;
            if (moves > max_line_length || !after.is_legal(choice.move)) continue;
            after.play(choice.move);
            if (after.to_move() != light) continue;  // A round that ends or skips a turn has left the opening.
            Vertex* child = visit(after, moves + 1);
            vertex.children.emplace_back(choice.move, child);
            if (child->entry != nullptr) choice.value = -*child->entry->choices.front().value;
        }
        vertex.entry->sort();
    }

    static Vertex* child_of(const Vertex& vertex, Move move) {
        for (const auto& [way, child] : vertex.children)
            if (way == move) return child;
        return nullptr;
    }

    static void spread_reach(const Vertex& vertex) {
        const std::vector<Choice>& choices = vertex.entry->choices;
        const std::vector<double> shares = shares_by_value(choices);
        double plays = 1;  // One more stands for the moves that self-play hasn't shown yet.
        for (const Choice& choice : choices) plays += choice.plays;
        for (std::size_t i = 0; i < choices.size(); ++i) {
            Vertex* child = child_of(vertex, choices[i].move);
            if (child == nullptr) continue;
            child->reach[1] += vertex.reach[0] * shares[i];
            child->reach[0] +=
                vertex.reach[1] * (quick_play_share * choices[i].plays / plays + (1 - quick_play_share) * shares[i]);
        }
    }

    Book& book_;
    std::deque<Vertex> vertices_;
    std::unordered_map<Key, Vertex*> by_key_;
    std::vector<Vertex*> finished_;  // children before their parents
};

}  // namespace

std::vector<SurveyedPosition> survey(Book& book) { return Surveyor(book).run(); }

Book trimmed(Book book, std::size_t max_bytes) {
    std::vector<SurveyedPosition> positions = survey(book);
    std::stable_sort(positions.begin(), positions.end(),
                     [](const SurveyedPosition& a, const SurveyedPosition& b) { return a.reach < b.reach; });
    std::size_t bytes = encode(book).size();
    for (const SurveyedPosition& surveyed : positions) {
        if (bytes <= max_bytes) break;
        if (const auto entry = book.entries.extract(surveyed.key)) bytes -= encoded_size(entry.mapped());
    }
    return book;
}

}  // namespace cathedral::book
