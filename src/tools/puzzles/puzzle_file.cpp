#include "tools/puzzles/puzzle_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "tools/puzzles/themes.hpp"

namespace cathedral::puzzles {

namespace {

using Json = nlohmann::ordered_json;

constexpr int version = 1;
constexpr int id_length = 6;
constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::uint64_t id_base = 36;

Json sequel_of(const Choice& best) {
    Json sequel = Json::array();
    if (best.next) sequel.push_back(*best.next);
    for (const Move reply : best.replies) sequel.push_back(to_string(reply));
    return sequel;
}

// One character for each legal move, in the order of their names, keeps a step to a few dozen bytes when compressed.
Json json_of(const Step& step) {
    std::vector<Choice> choices = step.choices;
    std::sort(choices.begin(), choices.end(),
              [](const Choice& a, const Choice& b) { return to_string(a.move) < to_string(b.move); });
    std::string losses;
    std::string answered;
    std::vector<std::string> answers;
    Json sequels = Json::array();
    for (const Choice& choice : choices) {
        losses += digits.at(choice.loss);
        if (choice.loss == 0) sequels.push_back(sequel_of(choice));
        if (choice.loss == 0 || choice.replies.empty()) {
            answered += '-';
            continue;
        }
        const std::string answer = to_string(choice.replies.front());
        const auto index =
            static_cast<std::size_t>(std::find(answers.begin(), answers.end(), answer) - answers.begin());
        if (index == answers.size()) answers.push_back(answer);
        answered += digits.at(index);
    }
    Json json{{"losses", losses}, {"sequels", sequels}};
    if (!answers.empty()) json.update({{"answers", answers}, {"answered", answered}});
    return json;
}

Json json_of(const Puzzle& puzzle) {
    const Position& start = puzzle.steps.front().position;
    Json json{{"id", id_of(puzzle)},
              {"theme", name_of(puzzle.theme)},
              {"difficulty", name_of(puzzle.difficulty)},
              {"position", to_position_string(start)},
              {"margin", puzzle.margin}};
    const Bitboard threatened = puzzle.theme == Theme::escape ? in_danger(start, start.mover()) : 0;
    for (const Piece& piece : start.pieces())
        if (contains(threatened, piece.move.anchor())) json["threatened"].push_back(to_string(piece.move));
    for (const Step& step : puzzle.steps) json["steps"].push_back(json_of(step));
    return json;
}

}  // namespace

std::string id_of(const Puzzle& puzzle) {
    std::uint64_t hash = 0;
    for (const char letter : to_position_string(puzzle.steps.front().position))
        hash = scramble(hash + static_cast<unsigned char>(letter));
    std::string id;
    for (; id.size() < id_length; hash /= id_base) id += digits[hash % id_base];
    return id;
}

std::string to_puzzle_file(std::vector<Puzzle> puzzles) {
    // Within a difficulty, the order of the ids mixes the themes.
    std::sort(puzzles.begin(), puzzles.end(), [](const Puzzle& a, const Puzzle& b) {
        return std::pair(a.difficulty, id_of(a)) < std::pair(b.difficulty, id_of(b));
    });
    std::string text = Json{{"version", version}, {"rules", to_string(Rules{})}}.dump() + '\n';
    for (const Puzzle& puzzle : puzzles) text += json_of(puzzle).dump() + '\n';
    return text;
}

}  // namespace cathedral::puzzles
