#include "cli/reports/annotation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <regex>
#include <sstream>

#include "display/mistake_words.hpp"
#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

struct Mark {
    Grade grade;
    std::string_view property;
    std::string_view value;
};

constexpr std::array<Mark, 3> error_marks{
    {{Grade::blunder, "BM", "2"}, {Grade::mistake, "BM", "1"}, {Grade::slip, "DO", ""}}};
constexpr std::size_t better_line_length = 4;

// On a move whose mark is somebody else's, though the engine would have made the same.
constexpr std::string_view keep_mark = "KEEP";

const Mark* mark_for(std::string_view grade) {
    for (const Mark& mark : error_marks)
        if (name_of(mark.grade) == grade) return &mark;
    return nullptr;
}

bool bears(const RecordNode& node, const Mark& mark) {
    return node.has(mark.property) && node.get(mark.property) == mark.value;
}

std::string in_tenths(double points) {
    const long tenths = std::lround(10 * points);
    const long size = std::abs(tenths);
    return (tenths < 0 ? "-" : "") + std::to_string(size / 10) +
           (size % 10 != 0 ? "." + std::to_string(size % 10) : "");
}

std::string verdict_on(const Judgement& judgement, Colour mover) {
    const std::string about = judgement.proven ? "" : "about ";
    std::string text = "Engine: ";
    if (judgement.grade == Grade::best)
        text += judgement.proven ? "the best move." : "the best move found.";
    else if (judgement.grade == Grade::good)
        text += about + "as good as the best.";
    else
        text += "a " + std::string(name_of(judgement.grade)) + " that loses " + about + in_tenths(judgement.loss) +
                "; " + to_string(judgement.best.turn) + " was better.";
    const std::string lead = in_tenths(std::abs(judgement.margin));
    const std::string verb = judgement.proven ? " ends" : " should end";
    if (lead == "0")
        text += " The round" + verb + " level.";
    else
        text += " " + title_of(judgement.margin > 0 ? mover : opponent(mover)) + verb + " " + lead + " ahead.";
    return judgement.why ? text + " Why: " + mistake_in_words(*judgement.why) : text;
}

// Takes out an earlier review's line, and the mark that it made. A person may start a line with "Engine: " too, so only
// a whole verdict counts.
void erase_verdict(RecordNode& node) {
    static const std::regex verdict(R"(Engine: (?:the best move(?: found)?|(?:about )?as good as the best|)"
                                    R"(a (\w+) that loses (?:about )?[\d.]+; \S+ was better)\. )"
                                    R"((?:The round|Dark|Light) (?:ends|should end) (?:level|[\d.]+ ahead)\.)"
                                    R"((?: Why: [^.]*\.)?)");
    constexpr std::size_t max_verdict_length = 600;
    std::string kept;
    std::istringstream lines{std::string(node.get("C"))};
    for (std::string line; std::getline(lines, line);) {
        std::smatch parts;
        if (line.size() > max_verdict_length || !std::regex_match(line, parts, verdict))
            kept += line + '\n';
        else if (const Mark* mark = mark_for(parts.str(1));
                 mark != nullptr && bears(node, *mark) && !node.has(keep_mark))
            node.erase(mark->property);
    }
    node.erase(keep_mark);
    node.set("C", kept);
}

void add_mark(RecordNode& node, const Mark& mark) {
    // SGF allows a move one such mark.
    if (bears(node, mark))
        node.set(keep_mark, "");
    else if (!node.has("BM") && !node.has("DO") && !node.has("IT") && !node.has("TE"))
        node.set(mark.property, std::string(mark.value));
}

// Follows the line's first turns where the record has them, and adds the rest as a variation.
void add_line(GameTree& tree, std::size_t parent, const Round& line, std::size_t length) {
    const std::size_t game_end = tree.main_line().back();
    // After the game's last move a variation would become the main line.
    for (std::size_t step = 0; step < std::min(length, line.turns().size()) && parent != game_end; ++step) {
        const Turn& turn = line.turns()[step];
        const std::vector<std::size_t>& tried = tree.nodes[parent].children;
        const auto known =
            std::find_if(tried.begin(), tried.end(), [&](std::size_t index) { return tree.nodes[index].turn == turn; });
        parent = known != tried.end() ? *known : tree.add_turn(parent, line.position_before(step).mover(), turn);
    }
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
        erase_verdict(node);
        node.set("C", std::string(node.get("C")) + verdict_on(judgement, mover));
        const Mark* mark = mark_for(name_of(judgement.grade));
        if (mark == nullptr) continue;
        add_mark(node, *mark);
        if (!judgement.why || step == 0) continue;
        const Comparison& why = *judgement.why;
        const bool missed = is_in_better_line(why.reason.motif);
        const std::size_t needed = why.reason.step + 1;
        add_line(tree, line[step - 1], why.better, std::max(better_line_length, missed ? needed : 0));
        if (!missed) add_line(tree, line[step - 1], why.played, needed);
    }
}

std::string sum_up(const Round& round, std::span<const Judgement> judgements, Colour colour) {
    double lost = 0;
    std::map<Grade, int> counts;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        if (round.position_before(index).mover() != colour) continue;
        lost += judgements[index].loss;
        ++counts[judgements[index].grade];
    }
    std::string text = title_of(colour) + " lost " + in_tenths(lost) + " in all";
    for (const Mark& mark : error_marks)
        text += (&mark == error_marks.data() ? ": " : ", ") + std::to_string(counts[mark.grade]) + " " +
                std::string(name_of(mark.grade)) + (counts[mark.grade] == 1 ? "" : "s");
    return text + ".";
}

}  // namespace cathedral::cli
