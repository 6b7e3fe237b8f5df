#include "cli/reports/analysis_report.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

// Adding zero turns -0 into 0.
double rounded(double value, double steps) { return std::round(value * steps) / steps + 0.0; }

void write_candidate(std::ostream& out, const Candidate& candidate) {
    constexpr std::size_t max_line_length = 4;
    out << std::showpos << std::setprecision(candidate.proven ? 0 : 1) << std::setw(7) << rounded(candidate.margin, 10)
        << std::noshowpos << (candidate.proven ? " proven" : "       ") << std::setw(4)
        << std::lround(100 * candidate.win_chance) << '%' << std::setw(11) << candidate.playouts << "  " << std::left
        << std::setw(10) << name_of(candidate.turn.move.kind()) << std::right << to_string(candidate.turn);
    for (std::size_t index = 1; index < std::min(candidate.line.size(), max_line_length); ++index)
        out << ' ' << to_string(candidate.line[index].turn);
    out << (candidate.line.size() > max_line_length ? " ...\n" : "\n");
}

void write_owners(std::ostream& out, const Analysis& analysis) {
    out << "\nLikely owners, from D9 (surely Dark's) to L9 (surely Light's):\n     a  b  c  d  e  f  g  h  i  j\n";
    for (int row = board_size - 1; row >= 0; --row) {
        out << std::setw(3) << row + 1;
        for (int column = 0; column < board_size; ++column) {
            const float owner = analysis.ownership[square_at({column, row})];
            const int tenths = std::min(static_cast<int>(10 * std::abs(owner)), 9);
            if (tenths == 0)
                out << "  .";
            else
                out << (owner > 0 ? " D" : " L") << tenths;
        }
        out << '\n';
    }
}

}  // namespace

std::string analysis_text(const Position& position, const Analysis& analysis, Stage stage) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(1) << (stage == Stage::final ? "Result for " : "So far for ")
        << title_of(position.mover()) << ", after " << analysis.playouts
        << (analysis.playouts == 1 ? " playout in " : " playouts in ")
        << std::chrono::duration<double>(analysis.elapsed).count() << " s:\n"
        << " margin         win   playouts  piece     move and main line\n";
    for (const Candidate& candidate : analysis.candidates) write_candidate(out, candidate);
    if (stage == Stage::final) write_owners(out, analysis);
    return out.str();
}

nlohmann::ordered_json analysis_json(const Position& position, const Analysis& analysis, Stage stage) {
    using Json = nlohmann::ordered_json;
    Json moves = Json::array();
    for (const Candidate& candidate : analysis.candidates) {
        Json line = Json::array();
        for (const LineStep& step : candidate.line) line.push_back(to_string(step.turn));
        moves.push_back({{"move", to_string(candidate.turn)},
                         {"piece", name_of(candidate.turn.move.kind())},
                         {"margin", rounded(candidate.margin, 100)},
                         {"win_chance", rounded(candidate.win_chance, 1000)},
                         {"proven", candidate.proven},
                         {"playouts", candidate.playouts},
                         {"line", line}});
    }
    std::vector<std::vector<double>> ownership(board_size);
    for_each_square(all_squares, [&](Square square) {
        ownership[board_size - 1 - point_of(square).row].push_back(rounded(analysis.ownership[square], 100));
    });
    return Json{{"final", stage == Stage::final}, {"to_move", name_of(position.mover())},
                {"playouts", analysis.playouts},  {"milliseconds", analysis.elapsed.count()},
                {"solved", analysis.solved},      {"moves", moves},
                {"ownership", ownership}};
}

}  // namespace cathedral::cli
