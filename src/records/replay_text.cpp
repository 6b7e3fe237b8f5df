#include "records/replay_text.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "records/properties.hpp"
#include "records/prose.hpp"
#include "rules/outcome.hpp"
#include "text/reasons.hpp"

namespace cathedral::records {

namespace {

// Whether the line starts so. In the pattern, `#` is a number and `@` a colour.
bool starts_like(std::string_view line, std::string_view pattern) {
    for (const char wanted : pattern) {
        std::size_t size = line.starts_with(wanted) ? 1 : 0;
        if (wanted == '#') size = std::min(line.find_first_not_of("0123456789"), line.size());
        if (wanted == '@') size = line.starts_with("Dark") ? 4 : line.starts_with("Light") ? 5 : 0;
        if (size == 0) return false;
        line.remove_prefix(size);
    }
    return true;
}

// A terminal may have broken the sentence in two.
std::optional<std::string> take_sentence(LineCursor& lines) {
    constexpr std::array patterns{"The area at ",        "@ claims # square",        "@ captures ",
                                  "@ has no move and ",  "Round # is over. ",        "In all: Dark ",
                                  "@ wins the match by", "The match is drawn.",      "The record ends here",
                                  "Game # of # in the ", "Instead of ending here: ", "@ has a head start",
                                  "@ has a bonus: #"};
    const auto fits = [&](const char* pattern) { return starts_like(lines.line(), pattern); };
    if (std::none_of(patterns.begin(), patterns.end(), fits)) return std::nullopt;
    std::string sentence(lines.line());
    LineCursor next = lines;
    next.advance();
    if (sentence.ends_with('.') || !next.line().ends_with('.') || squares_in_move_line(next.line()) > 0)
        return sentence;
    lines = next;
    return sentence.append(" ").append(next.line());
}

// From the heading of Dark's supply, which is on its first line, to the columns' letters.
bool skip_board(LineCursor& lines) {
    constexpr int max_board_lines = 60;
    const std::size_t heading = lines.line().rfind("Dark: ");
    if (heading == std::string_view::npos || !starts_like(lines.line().substr(heading), "@: # left")) return false;
    LineCursor end = lines;
    for (int count = 0; count < max_board_lines && !end.at_end(); ++count, end.advance()) {
        if (end.line().find_first_of(",/") != std::string_view::npos || squares_in_move_line(end.line()) > 1 ||
            end.line().find(" builds the ") != std::string_view::npos)
            return false;
        if (!with_plain_spaces(end.line()).starts_with("a b c d e f g h i j")) continue;
        lines = end;
        return true;
    }
    return false;
}

}  // namespace

std::optional<RoundOpening> opening_in(std::string_view line) {
    if (starts_like(line, "Round # of # starts from a set-up position.")) return RoundOpening{};
    if (!starts_like(line, "Round # of #: @ builds first.") || !line.ends_with("first.")) return std::nullopt;
    return RoundOpening{line.find("Dark") != std::string_view::npos ? dark : light};
}

std::optional<Result> early_result_in(std::string_view line) {
    const Colour loser = line.starts_with("Dark") ? dark : light;
    if (starts_like(line, "@ resigns. @ wins")) return Result::lost_by(loser, Ending::resigned);
    if (starts_like(line, "@ loses on time.")) return Result::lost_by(loser, Ending::time);
    if (starts_like(line, "@ forfeits.")) return Result::lost_by(loser, Ending::forfeit);
    if (starts_like(line, "The players agree to a draw.")) return Result{Ending::agreed};
    if (const auto early = parse_early_result(line); early && early->is_draw()) return early;
    return std::nullopt;
}

bool skip_narration(LineCursor& lines) {
    LineCursor end = lines;
    // The sentences name lone squares at most.
    const std::optional<std::string> sentence = take_sentence(end);
    if (!sentence || (count_squares(*sentence) > 1 && !sentence->starts_with("Instead"))) return skip_board(lines);
    lines = end;
    return true;
}

Turn with_spared_pieces(const Position& position, const Turn& turn, LineCursor lines) {
    if (position.rules().captures != Captures::declared || position.cathedral_due() || turn.spared != 0) return turn;
    const Bitboard capturable = position.claims_of(turn.move).captured;
    if (capturable == 0) return turn;
    const std::vector<Area> areas = areas_after(position, {turn.move, capturable});
    Turn sparing = turn;
    for (lines.advance(); const auto sentence = take_sentence(lines); lines.advance())
        for (const Area& area : areas)
            if (area.verdict == Verdict::left_standing && explain(position, area) == sentence)
                sparing.spared |= area.foreign & capturable;
    return sparing;
}

}  // namespace cathedral::records
