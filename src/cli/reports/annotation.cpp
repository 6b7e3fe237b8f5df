#include "cli/reports/annotation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

struct ErrorKind {
    std::string_view name;
    double min_loss;
    std::string_view property;
    std::string_view value;
};

constexpr std::array<ErrorKind, 3> error_kinds{
    {{"blunder", 5, "BM", "2"}, {"mistake", 2, "BM", "1"}, {"slip", 1, "DO", ""}}};
constexpr std::string_view engine_label = "Engine: ";
constexpr std::size_t max_better_line_length = 4;

const ErrorKind* error_of(const Judgement& judgement) {
    for (const ErrorKind& kind : error_kinds)
        if (judgement.loss >= kind.min_loss) return &kind;
    return nullptr;
}

std::string in_tenths(double points) {
    const long tenths = std::lround(10 * points);
    const long size = std::abs(tenths);
    return (tenths < 0 ? "-" : "") + std::to_string(size / 10) +
           (size % 10 != 0 ? "." + std::to_string(size % 10) : "");
}

std::string verdict_on(const Judgement& judgement, const Turn& played, Colour mover) {
    const std::string about = judgement.proven ? "" : "about ";
    std::string text = played == judgement.best.turn ? "the best move." : "about as good as the best.";
    if (const ErrorKind* error = error_of(judgement))
        text = "a " + std::string(error->name) + " that loses " + about + in_tenths(judgement.loss) + "; " +
               to_string(judgement.best.turn) + " was better.";
    const std::string lead = in_tenths(std::abs(judgement.margin));
    const std::string verb = judgement.proven ? " ends" : " should end";
    if (lead == "0") return text + " The round" + verb + " level.";
    return text + " " + title_of(judgement.margin > 0 ? mover : opponent(mover)) + verb + " " + lead + " ahead.";
}

void add_comment(RecordNode& node, const std::string& verdict) {
    std::string comment = "\n" + std::string(node.get("C")) + "\n";
    if (const std::size_t at = comment.find("\n" + std::string(engine_label)); at != std::string::npos)
        comment.erase(at, comment.find('\n', at + 1) - at);
    if (comment == "\n\n") comment = "\n";
    node.set("C", comment.substr(1).append(engine_label).append(verdict));
}

void add_better_line(GameTree& tree, std::size_t parent, const Candidate& best) {
    const std::vector<std::size_t>& tried = tree.nodes[parent].children;
    if (std::any_of(tried.begin(), tried.end(), [&](std::size_t index) { return tree.nodes[index].turn == best.turn; }))
        return;
    for (const LineStep& step : std::span(best.line).first(std::min(best.line.size(), max_better_line_length)))
        parent = tree.add_turn(parent, step.mover, step.turn);
}

}  // namespace

void annotate(GameTree& tree, const Round& round, std::span<const Judgement> judgements) {
    const std::vector<std::size_t> line = tree.main_line();
    std::size_t played = 0;
    for (std::size_t step = 0; step < line.size(); ++step) {
        RecordNode& node = tree.nodes[line[step]];
        if (!node.turn) continue;
        const Colour mover = round.position_before(played).mover();
        const Judgement& judgement = judgements[played++];
        node.set("V", in_tenths(mover == dark ? judgement.margin : -judgement.margin));
        add_comment(node, verdict_on(judgement, *node.turn, mover));
        const ErrorKind* error = error_of(judgement);
        if (error == nullptr) continue;
        // SGF allows a move one such mark.
        if (!node.has("BM") && !node.has("DO") && !node.has("IT") && !node.has("TE"))
            node.set(error->property, std::string(error->value));
        if (step > 0) add_better_line(tree, line[step - 1], judgement.best);
    }
}

std::string sum_up(const Round& round, std::span<const Judgement> judgements, Colour colour) {
    double lost = 0;
    std::array<int, error_kinds.size()> counts{};
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        if (round.position_before(index).mover() != colour) continue;
        lost += judgements[index].loss;
        if (const ErrorKind* error = error_of(judgements[index])) ++counts[error - error_kinds.data()];
    }
    std::string text = title_of(colour) + " lost " + in_tenths(lost) + " in all";
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
        text += (kind == 0 ? ": " : ", ") + std::to_string(counts[kind]) + " " + std::string(error_kinds[kind].name) +
                (counts[kind] == 1 ? "" : "s");
    return text + ".";
}

}  // namespace cathedral::cli
