#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "records/properties.hpp"
#include "records/record.hpp"

namespace cathedral {

std::string_view RecordNode::get(std::string_view name) const {
    for (const Property& property : properties)
        if (property.name == name && !property.values.empty()) return property.values.front();
    return {};
}

bool RecordNode::has(std::string_view name) const {
    return std::any_of(properties.begin(), properties.end(), [&](const Property& each) { return each.name == name; });
}

void RecordNode::set(std::string_view name, std::string value) {
    auto found =
        std::find_if(properties.begin(), properties.end(), [&](const Property& each) { return each.name == name; });
    if (found == properties.end()) found = properties.insert(found, {std::string(name), {}});
    found->values = {std::move(value)};
}

void RecordNode::erase(std::string_view name) {
    std::erase_if(properties, [&](const Property& each) { return each.name == name; });
}

std::string_view GameTree::info(std::string_view name) const {
    const RecordNode* node = &root();
    while (!node->has(name) && !node->children.empty()) node = &nodes[node->children.front()];
    return node->get(name);
}

std::vector<std::size_t> GameTree::main_line() const {
    std::vector<std::size_t> line{0};
    while (!nodes[line.back()].children.empty()) line.push_back(nodes[line.back()].children.front());
    return line;
}

std::size_t GameTree::add_turn(std::size_t parent, Colour mover, const Turn& turn) {
    const std::size_t index = nodes.size();
    nodes.at(parent).children.push_back(index);
    nodes.push_back({.properties = {{records::letter_of(mover), {to_string(turn)}}}, .turn = turn});
    return index;
}

std::string score_text(const Position& position) {
    const int margin = position.margin(dark);
    return margin == 0 ? "0" : records::letter_of(margin > 0 ? dark : light) + "+" + std::to_string(std::abs(margin));
}

}  // namespace cathedral
