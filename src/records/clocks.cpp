#include "records/clocks.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace cathedral {

namespace {

using std::chrono::milliseconds;

// SGF leaves OT's wording open. `5 fischer` is what Go servers write for an increment.
constexpr std::string_view increment_word = "fischer";

std::string seconds_text(milliseconds time) {
    const auto count = std::max(time, milliseconds::zero()).count();
    std::string fraction = "." + std::to_string(1000 + count % 1000).substr(1);
    fraction.erase(fraction.find_last_not_of("0.") + 1);
    return std::to_string(count / 1000) + fraction;
}

std::optional<milliseconds> time_in(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string fraction = std::string(text.substr(std::min(point + 1, text.size()))) + "000";
    const std::optional<int> seconds = parse_int(text.substr(0, point));
    if (!seconds || !is_digit(text.front()) || !std::all_of(fraction.begin(), fraction.end(), is_digit))
        return std::nullopt;
    return std::chrono::seconds(*seconds) + milliseconds(parse_int(fraction.substr(0, 3)).value_or(0));
}

std::optional<RecordClocks::Control> control_in(const GameTree& tree) {
    const std::optional<milliseconds> each_round = time_in(tree.info("TM"));
    const std::string overtime = lower_case(tree.info("OT"));
    const std::vector<std::string_view> words = split_words(overtime);
    if (!each_round || *each_round == milliseconds::zero()) return std::nullopt;
    if (words.empty() || words.front() == "none") return RecordClocks::Control{*each_round, {}};
    const auto increment = words.size() == 2 && words[1] == increment_word ? time_in(words[0]) : std::nullopt;
    if (!increment) return std::nullopt;
    return RecordClocks::Control{*each_round, *increment};
}

std::string_view time_property(const RecordNode& move) { return move.has("B") ? "BL" : "WL"; }

}  // namespace

void note_clocks(Record& record, const RecordClocks& clocks) {
    for (std::size_t round = 0; round < record.trees.size(); ++round) {
        GameTree& tree = record.trees[round];
        if (const auto& control = clocks.control) {
            tree.root().set("TM", seconds_text(control->each_round));
            tree.root().erase("OT");
            if (control->increment > milliseconds::zero())
                tree.root().set("OT", seconds_text(control->increment).append(" ").append(increment_word));
        }
        if (round >= clocks.time_left.size()) continue;
        auto time = clocks.time_left[round].begin();
        for (const std::size_t index : tree.main_line()) {
            RecordNode& node = tree.nodes[index];
            if (!node.turn || time == clocks.time_left[round].end()) continue;
            if (const auto& left = *time++) node.set(time_property(node), seconds_text(*left));
        }
    }
}

RecordClocks clocks_in(const Record& record) {
    RecordClocks clocks{control_in(record.trees.front()), {}};
    for (const GameTree& tree : record.trees) {
        auto& times = clocks.time_left.emplace_back();
        for (const std::size_t index : tree.main_line())
            if (const RecordNode& node = tree.nodes[index]; node.turn)
                times.push_back(time_in(node.get(time_property(node))));
    }
    return clocks;
}

}  // namespace cathedral
