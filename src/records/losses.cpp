// What a format can't hold.
#include <algorithm>

#include "base/strings.hpp"
#include "records/properties.hpp"
#include "records/record.hpp"
#include "records/source.hpp"
#include "text/reasons.hpp"

namespace cathedral {

namespace {

std::string loss_of(const Property& property) {
    const std::string& name = property.name;
    if (name == "C" || name == "N" || name == "GC") return "comments";
    if (name == "PB" || name == "PW") return title_of(name == "PB" ? dark : light) + "'s name";
    if (name == "TM" || name == "OT" || name == "BL" || name == "WL") return "the clocks";
    if (name == "DT") return "the date";
    if (name == "EN" && property.values.front() == name_of(Ending::agreed)) return "the draw by agreement";
    return name == "RE" ? "the result " + quote(property.values.front()) : "the property " + quote(name);
}

// Whether the round that is read back says the same.
bool keeps(const Property& property, const Record& again, std::size_t round) {
    const std::string value = records::with_plain_spaces(records::without_blanks(property.values.front()));
    const GameTree& tree = again.trees[std::min(round, again.trees.size() - 1)];
    if (property.name == "EN") return lower_case(value) == tree.info("EN");
    if (property.name != "PB" && property.name != "PW" && property.name != "DT" && property.name != "RE") return false;
    if (property.name != "RE") return value == tree.info(property.name);
    if (const auto early = records::parse_early_result(value)) return early == records::early_result_of(tree);
    const auto score = records::parse_score(value);
    return value.empty() || value == "?" || tree.info("RE") == (score ? score->text() : value);
}

}  // namespace

std::vector<std::string> losses_in(const Record& record, RecordFormat format) {
    std::vector<std::string> losses;
    if (format == RecordFormat::sgf) return losses;
    const auto add = [&](const std::string& loss) {
        constexpr std::size_t max_losses = 20;
        if (losses.size() < max_losses && std::find(losses.begin(), losses.end(), loss) == losses.end())
            losses.push_back(loss);
    };
    const std::string text = to_string(record, format);
    const Record again = text.empty() ? make_record(Match()) : RecordReader(text).next().value();
    if (again.match.rules() != record.match.rules()) add("the number of rounds");
    for (std::size_t round = 0; round < record.trees.size(); ++round) {
        for (const RecordNode& node : record.trees[round].nodes) {
            if (node.children.size() > 1) add("variations");
            for (const Property& property : node.properties) {
                const bool is_in_moves =
                    std::string_view(" FF GM CA SZ RU PL PS AB AW AC B W ").find(" " + property.name + " ") !=
                    std::string_view::npos;
                if (!is_in_moves && !property.values.empty() && !keeps(property, again, round)) add(loss_of(property));
            }
        }
    }
    return losses;
}

}  // namespace cathedral
