#include "server/tournaments/swiss.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <tuple>

#include "base/random.hpp"
#include "server/tournaments/history.hpp"
#include "server/tournaments/standings.hpp"

namespace cathedral::server::tournaments {

namespace {

// Whether rounds can be found at all is NP-complete, but where they can, a try at random often finds them.
constexpr int tries_for_a_schedule = 40;

Edges without_edges(Edges edges, const Edges& used) {
    std::erase_if(edges, [&](const Edge& edge) { return std::find(used.begin(), used.end(), edge) != used.end(); });
    return edges;
}

// That many rounds, each of that many edges, which use no edge twice.
std::optional<std::vector<Edges>> find_schedule(const Edges& edges, int rounds, std::size_t boards) {
    Random random(edges.size());
    for (int attempt = 0; attempt < tries_for_a_schedule; ++attempt) {
        Edges left = edges;
        for (int count = static_cast<int>(left.size()); count > 1; --count)
            std::swap(left[count - 1], left[random.below(count)]);
        std::vector<Edges> schedule;
        while (static_cast<int>(schedule.size()) < rounds) {
            Edges round = largest_matching(left);
            if (round.size() < boards) break;
            left = without_edges(std::move(left), round);
            schedule.push_back(std::move(round));
        }
        if (static_cast<int>(schedule.size()) == rounds) return schedule;
        if (schedule.empty()) break;
    }
    return std::nullopt;
}

// Here a vertex is a place in the order of points and ratings, and an edge names the higher place first. With an odd
// number, one more vertex stands for the bye.
class SwissRound {
public:
    explicit SwissRound(const Crosstable& table) : history_(table), order_(standings_of(table)) {
        const auto entrant = [&](const Standing& standing) { return table.entrants[standing.entrant]; };
        std::erase_if(order_, [&](const Standing& one) { return entrant(one).attendance != Attendance::present; });
        std::sort(order_.begin(), order_.end(), [&](const Standing& one, const Standing& other) {
            return std::tuple(-one.points, -entrant(one).rating, one.entrant) <
                   std::tuple(-other.points, -entrant(other).rating, other.entrant);
        });
    }

    Pairings pair(int rounds_left) const {
        const Edges fresh = fresh_edges();
        const auto leaves_enough = [&](const Edges& round) {
            return find_schedule(without_edges(fresh, round), rounds_left - 1, boards()).has_value();
        };
        const Edges best = best_round(fresh);
        if (leaves_enough(best)) return pairings_of(best);

        // In a small field, the best round may leave later ones with nothing but repeats.
        const auto schedule = find_schedule(fresh, rounds_left, boards());
        if (!schedule) return pairings_of(best);
        Edges chosen =
            *std::min_element(schedule->begin(), schedule->end(),
                              [this](const auto& one, const auto& other) { return cost_of(one) < cost_of(other); });
        for (const Edge& edge : best) {
            const Edges fewer = without_edges(fresh, {edge});
            if (largest_matching(fewer).size() < boards()) continue;
            if (Edges other = best_round(fewer); cost_of(other) < cost_of(chosen) && leaves_enough(other))
                chosen = std::move(other);
        }
        return pairings_of(chosen);
    }

private:
    Number bye() const { return order_.size(); }

    std::size_t boards() const { return (order_.size() + 1) / 2; }

    Edge entrants_of(const Edge& edge) const { return {order_[edge.first].entrant, order_[edge.second].entrant}; }

    // The bye has no points.
    double gap(const Edge& edge) const {
        return order_[edge.first].points - (edge.second == bye() ? 0 : order_[edge.second].points);
    }

    // How many severe clashes of colour it has, and how uneven it is.
    std::pair<int, double> cost_of(const Edges& round) const {
        std::pair<int, double> cost;
        for (const Edge& edge : round) {
            if (edge.second != bye() && history_.colour_clash(entrants_of(edge)) == History::Clash::severe)
                ++cost.first;
            cost.second += gap(edge) * gap(edge);
        }
        return cost;
    }

    // The games and byes that would be no repeat. The lowest's bye comes first.
    Edges fresh_edges() const {
        Edges edges;
        for (Number place = order_.size(); place-- > 0;) {
            if (order_.size() % 2 == 1 && history_.byes(order_[place].entrant) == 0) edges.push_back({place, bye()});
            for (Number higher = 0; higher < place; ++higher)
                if (history_.meetings(entrants_of({higher, place})) == 0) edges.push_back({higher, place});
        }
        return edges;
    }

    // The first that costs no fresh game.
    Edge best_bye(const Edges& fresh) const {
        const std::size_t most = largest_matching(fresh).size();
        const Edges games = without_vertex(fresh, bye());
        const auto found = std::find_if(fresh.begin(), fresh.end(), [&](const Edge& edge) {
            return edge.second == bye() && largest_matching(without_vertex(games, edge.first)).size() + 1 == most;
        });
        assert(found != fresh.end());
        return *found;
    }

    Edges best_round(const Edges& fresh) const {
        Edges round;
        const auto add_best_of = [&](const Edges& games) {
            for (const Edge& game : best_matching(by_preference(games, unpaired_in(round)))) round.push_back(game);
        };
        Edges games = without_vertex(fresh, bye());
        if (order_.size() % 2 == 1) games = without_vertex(std::move(games), round.emplace_back(best_bye(fresh)).first);
        add_best_of(games);

        // Whoever is left has met all the others who are.
        Edges repeats;
        const std::vector<Number> left = unpaired_in(round);
        for (auto lower = left.begin(); lower != left.end(); ++lower)
            for (auto higher = left.begin(); higher != lower; ++higher) repeats.push_back({*higher, *lower});
        add_best_of(repeats);
        return round;
    }

    std::vector<Number> unpaired_in(const Edges& round) const {
        std::vector<Number> places;
        for (Number place = 0; place < order_.size(); ++place)
            if (std::none_of(round.begin(), round.end(), [place](const Edge& edge) { return edge.touches(place); }))
                places.push_back(place);
        return places;
    }

    // The games are between those places.
    Edges by_preference(const Edges& games, const std::vector<Number>& places) const {
        std::vector<int> index_of(order_.size());
        std::map<double, int> group_size;  // by points
        for (int index = 0; index < std::ssize(places); ++index) {
            index_of[places[index]] = index;
            ++group_size[order_[places[index]].points];
        }
        using Cost = std::tuple<int, bool, double, History::Clash, int, Number>;
        std::vector<std::pair<Cost, Edge>> costed;
        costed.reserve(games.size());
        for (const Edge& game : games) {
            const History::Clash clash = history_.colour_clash(entrants_of(game));
            // Between two groups, the lowest of the one meets the highest of the other.
            const int ideal = gap(game) == 0 ? group_size[order_[game.first].points] / 2 : 1;
            const int beyond_ideal = index_of[game.second] - index_of[game.first] - ideal;
            const int from_ideal = beyond_ideal < 0 ? 1 - 2 * beyond_ideal : 2 * beyond_ideal;
            // Where all else is equal, the leaders are the last to put up with a worse game.
            costed.emplace_back(Cost(history_.meetings(entrants_of(game)), clash == History::Clash::severe, gap(game),
                                     clash, from_ideal, bye() - game.first),
                                game);
        }
        std::stable_sort(costed.begin(), costed.end(),
                         [](const auto& one, const auto& other) { return one.first < other.first; });
        Edges sorted;
        sorted.reserve(costed.size());
        for (const auto& [cost, game] : costed) sorted.push_back(game);
        return sorted;
    }

    Pairings pairings_of(Edges round) const {
        std::sort(round.begin(), round.end(), [this](const Edge& one, const Edge& other) {
            return std::pair(one.second == bye(), one.first) < std::pair(other.second == bye(), other.first);
        });
        Pairings pairings;
        for (Edge edge : round) {
            if (edge.second == bye()) {
                pairings.push_back({order_[edge.first].entrant});
                continue;
            }
            // Where neither is due a colour, the higher player's alternates from board to board.
            if (pairings.size() % 2 == 1) std::swap(edge.first, edge.second);
            pairings.push_back(history_.with_colours(entrants_of(edge)));
        }
        return pairings;
    }

    History history_;
    std::vector<Standing> order_;
};

}  // namespace

Pairings pair_swiss(const Crosstable& table, int rounds_left) { return SwissRound(table).pair(rounds_left); }

}  // namespace cathedral::server::tournaments
