#include "tools/tournament/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace cathedral::tournament {

namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double log_odds_per_elo = std::numbers::ln10 / 400;

// Each bot is given this many draws, spread over its opponents, which keeps a sweep finite.
constexpr double imagined_draws = 1;

// A normal prior so wide that it matters only to bots that no chain of matches links.
constexpr double prior_deviation = 5000;

// Newton's method overshoots where the likelihood is flat.
constexpr double longest_step = 100;
constexpr int max_steps = 1000;
constexpr double settled_step = 1e-6;

// By Gauss and Jordan. The matrix is positive definite, so no pivot is zero.
Matrix inverse(Matrix matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double divisor = std::exchange(matrix[pivot][pivot], 1);
        for (double& value : matrix[pivot]) value /= divisor;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot) continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return matrix;
}

double dot(const Vector& one, const Vector& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

Vector times(const Matrix& matrix, const Vector& vector) {
    Vector product;
    for (const Vector& row : matrix) product.push_back(dot(row, vector));
    return product;
}

class RatingFit {
public:
    RatingFit(const Crosstable& results, const std::vector<std::optional<double>>& known)
        : results_(results), known_(known) {
        int anchors = 0;
        for (std::size_t bot = 0; bot < results.size(); ++bot) {
            const auto has_met = [](const arena::Tally& tally) { return tally.count() > 0; };
            opponents_.push_back(static_cast<double>(std::count_if(results[bot].begin(), results[bot].end(), has_met)));
            if (const auto rating = known[bot]) centre_ += (*rating - centre_) / ++anchors;
        }
        for (const std::optional<double>& rating : known) ratings_.push_back(rating.value_or(centre_));
        weights_.resize(results.size());
        const auto players = std::count_if(opponents_.begin(), opponents_.end(), [](double met) { return met > 0; });
        for (std::size_t bot = 0; bot < results.size(); ++bot)
            if (anchors == 0 && opponents_[bot] > 0) weights_[bot] = 1 / static_cast<double>(players);
    }

    // False once the ratings have settled.
    bool improve() {
        const std::size_t size = ratings_.size();
        Vector slope(size);
        Matrix curvature(size, Vector(size));
        for (std::size_t bot = 0; bot < size; ++bot) differentiate(bot, slope[bot], curvature[bot]);
        covariance_ = inverse(curvature);
        const Vector step = times(covariance_, slope);
        double length = 0;
        for (const double part : step) length = std::max(length, std::abs(part));
        const double share = longest_step / std::max(length, longest_step);
        for (std::size_t bot = 0; bot < size; ++bot) ratings_[bot] += share * step[bot];
        return length > settled_step;
    }

    arena::Estimate estimate(std::size_t bot) const {
        if (known_[bot]) return {ratings_[bot], ratings_[bot], ratings_[bot]};
        Vector contrast;
        for (const double weight : weights_) contrast.push_back(-weight);
        contrast[bot] += 1;
        const double value = dot(contrast, ratings_);
        const double reach = arena::normal_quantile * std::sqrt(dot(contrast, times(covariance_, contrast)));
        return {value, value - reach, value + reach};
    }

private:
    // One bot's part of the log-posterior's gradient, and its row of the negated Hessian.
    void differentiate(std::size_t bot, double& slope, Vector& curvature) const {
        curvature[bot] = 1 / (prior_deviation * prior_deviation);
        if (known_[bot]) return;
        slope = (centre_ - ratings_[bot]) * curvature[bot];
        for (std::size_t other = 0; other < ratings_.size(); ++other) {
            const arena::Tally& tally = results_[bot][other];
            if (tally.count() == 0) continue;
            const double draws = imagined_draws * (1 / opponents_[bot] + 1 / opponents_[other]) / 2;
            const double matches = tally.count() + draws;
            const double expected = arena::score_for(ratings_[bot] - ratings_[other]);
            slope += log_odds_per_elo * (tally.points() + draws / 2 - matches * expected);
            const double information = log_odds_per_elo * log_odds_per_elo * matches * expected * (1 - expected);
            curvature[bot] += information;
            if (!known_[other]) curvature[other] -= information;
        }
    }

    const Crosstable& results_;
    const std::vector<std::optional<double>>& known_;
    Vector opponents_;
    Vector weights_;  // of the mean that ratings are measured from; all zero when anchors set the scale
    double centre_ = 0;
    Vector ratings_;
    Matrix covariance_;
};

}  // namespace

std::vector<arena::Estimate> fit_ratings(const Crosstable& results, const std::vector<std::optional<double>>& known) {
    RatingFit fit(results, known);
    for (int step = 0; step < max_steps; ++step)
        if (!fit.improve()) break;
    std::vector<arena::Estimate> estimates(results.size());
    for (std::size_t bot = 0; bot < results.size(); ++bot) estimates[bot] = fit.estimate(bot);
    return estimates;
}

}  // namespace cathedral::tournament
