#include "records/sgf_syntax.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "records/course.hpp"
#include "records/prose.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::string_view after_blanks(std::string_view text) { return text.substr(blanks_at(text)); }

std::string_view name_at(std::string_view text) {
    const auto in_name = [](char letter) { return is_letter(letter) || is_digit(letter); };
    return text.substr(0, std::find_if_not(text.begin(), text.end(), in_name) - text.begin());
}

// A bracket in a title is no tree: a semicolon and a property must follow. Where the text ends first, a tree that was
// cut off starts its line, and a wink doesn't.
bool starts_tree(std::string_view text, std::size_t bracket) {
    const bool starts_line = bracket == 0 || text[bracket - 1] == '\n';
    text = after_blanks(text.substr(bracket + 1));
    if (!text.starts_with(';')) return false;
    // The root may be empty, and so may the first nodes of its variations.
    for (int marks = 0; text.starts_with(';') || (text.starts_with('(') && marks < 2 * max_variation_depth); ++marks)
        text = after_blanks(text.substr(1));
    text = after_blanks(text.substr(name_at(text).size()));
    return text.empty() ? starts_line : text.starts_with('[');
}

std::size_t find_tree(std::string_view text) {
    std::size_t at = text.find('(');
    while (at != std::string_view::npos && !starts_tree(text, at)) at = text.find('(', at + 1);
    return at;
}

bool starts_move(std::string_view text) {
    const std::string start = lower_case(after_blanks(text).substr(0, 2));
    return start == "b[" || start == "w[";
}

std::size_t find_move(std::string_view text) {
    if (starts_move(text)) return blanks_at(text);
    std::size_t at = text.find(';');
    while (at != std::string_view::npos && !starts_move(text.substr(at + 1))) at = text.find(';', at + 1);
    return at;
}

// As in `C[nice;W[j1]`, where the comment lacks its bracket. We write such text with the bracket escaped.
bool ends_in_move(std::string_view value) {
    const std::size_t at = value.rfind(';');
    return at != std::string_view::npos && starts_move(value.substr(at + 1)) &&
           value.find(']', at) == std::string_view::npos;
}

// FF[4] calls these simple text, in which a line break or a tab is a space.
bool is_one_line(std::string_view name) {
    return name == "PB" || name == "PW" || name == "DT" || name == "RE" || name == "RU" || name == "N";
}

// A value of two parts is joined by a colon, so a colon or a backslash that belongs to a part stays escaped.
bool has_two_parts(std::string_view name) { return name == "AP" || name == "LB" || name == "FG"; }

void write_node(const RecordNode& node, std::string& out) {
    out += ';';
    for (const Property& property : node.properties) {
        out += property.name;
        for (const std::string& value : property.values) {
            out += '[';
            const bool looks_open = ends_in_move(value);
            for (std::size_t at = 0; at < value.size(); ++at) {
                const bool is_escaped = has_two_parts(property.name) &&
                                        (value.compare(at, 2, "\\:") == 0 || value.compare(at, 2, "\\\\") == 0);
                if (value[at] == ']' || (value[at] == '[' && looks_open) || value[at] == '\\') out += '\\';
                at += is_escaped ? 1 : 0;
                out += value[at];
            }
            out += ']';
        }
    }
}

void write_sequence(const GameTree& tree, std::size_t first, std::string& out) {
    const RecordNode* node = &tree.nodes[first];
    out += '(';
    write_node(*node, out);
    while (node->children.size() == 1) {
        node = &tree.nodes[node->children.front()];
        if (!node->properties.empty()) write_node(*node, out);
    }
    for (const std::size_t child : node->children) write_sequence(tree, child, out);
    out += ')';
}

}  // namespace

bool looks_like_sgf(std::string_view text) {
    return find_tree(text) != std::string_view::npos || find_move(text) != std::string_view::npos;
}

void unquote_sgf(std::string& text) {
    const std::size_t tree = find_tree(text);
    if (tree == std::string::npos || text[text.rfind('\n', tree) + 1] != '>') return;
    std::string plain;
    for (LineCursor lines(text); !lines.at_end(); lines.advance()) plain.append(lines.line()).push_back('\n');
    text = std::move(plain);
}

void SgfParser::skip_between_trees(Notes& notes) {
    const std::string_view between = rest_.substr(0, find_tree(rest_));
    if (const std::size_t move = find_move(between); move != std::string_view::npos) {
        skip(move);
        throw error_at(line_, Problem("move-outside-game",
                                      "{'text'} lies outside any game, so a bracket is missing or is one too many",
                                      {{"text", rest_.substr(0, rest_.find('\n'))}}));
    }
    for (LineCursor lines(between); !lines.at_end(); lines.advance()) {
        if (lines.line().empty()) continue;
        const std::size_t line = line_ + lines.number() - 1;
        notes.skip(line);
        const int squares = squares_in_move_line(lines.line());
        const bool is_in_capitals = lower_case(lines.line()) != lines.line();
        if (squares > 1 || (squares == 1 && !is_in_capitals) || is_whole_course_line(lines.line()))
            throw error_at(line, Problem("list-beside-sgf", "a list of moves can't share a file with SGF"));
    }
    skip(between.size());
    if (rest_.empty() && trim(between) == "(")
        throw error_at(line_, Problem("cut-off-start", "the file is cut off at the start of a game"));
}

std::optional<ParsedTree> SgfParser::next(Notes& notes) {
    skip_between_trees(notes);
    if (rest_.empty()) return std::nullopt;
    parsed_.tree.nodes.clear();
    parsed_.lines.clear();
    parts_ = moves_ = 0;
    read_sequence(std::nullopt, 0);
    return std::move(parsed_);
}

void SgfParser::enter_next_tree() { skip(find_tree(rest_) + 1); }

void SgfParser::skip(std::size_t size) {
    line_ += static_cast<std::size_t>(std::count(rest_.begin(), rest_.begin() + size, '\n'));
    rest_.remove_prefix(size);
}

char SgfParser::peek() {
    const std::size_t blanks = blanks_at(rest_);
    if (blanks == rest_.size()) fail(Problem("cut-off-game", "the file is cut off: the game has no closing bracket"));
    skip(blanks);
    return rest_.front();
}

void SgfParser::count_part() {
    if (++parts_ > max_parts_of_round)
        fail(Problem("round-too-large", "a round has at most {max} nodes and values", {{"max", max_parts_of_round}}));
}

void SgfParser::read_sequence(std::optional<std::size_t> parent, int depth) {
    if (depth > max_variation_depth)
        fail(Problem("nested-too-deep", "variations nest at most {max} deep", {{"max", max_variation_depth}}));
    const std::size_t moves_before = moves_;
    skip(1);
    for (bool is_first = true; peek() == ';'; is_first = false) parent = read_node(parent, is_first);
    while (peek() == '(') read_sequence(parent, depth + 1);
    if (peek() != ')')
        fail(Problem("bracket-expected", "a closing bracket belongs before {'text'}, so the file is damaged or cut off",
                     {{"text", rest_.substr(0, rest_.find('\n'))}}));
    skip(1);
    moves_ = moves_before;
}

std::size_t SgfParser::read_node(std::optional<std::size_t> parent, bool starts_sequence) {
    count_part();
    skip(1);
    RecordNode node;
    std::size_t line = line_;
    bool has_move = false;
    while (is_letter(peek()) || is_digit(peek())) {
        Property property{read_name(), {}};
        const bool is_move = property.name == "B" || property.name == "W";
        if (is_move) line = line_;
        while (peek() == '[') {
            property.values.push_back(read_value(property.name));
            if (is_move && !std::exchange(has_move, true)) ++moves_;
        }
        if (property.values.empty())
            fail(Problem("value-missing",
                         "{'text'} has no value, so the file is damaged or cut off; inside a value, write \\] for ]",
                         {{"text", property.name}}));
        node.properties.push_back(std::move(property));
    }
    // An empty node says nothing, and would take a hundred times its size.
    if (node.properties.empty() && !starts_sequence) return *parent;
    std::vector<RecordNode>& nodes = parsed_.tree.nodes;
    if (parent) nodes[*parent].children.push_back(nodes.size());
    nodes.push_back(std::move(node));
    parsed_.lines.push_back(line);
    return nodes.size() - 1;
}

// Old files spell names out, as in `PlayerBlack`, and only the capitals count.
std::string SgfParser::read_name() {
    std::string name(name_at(rest_));
    skip(name.size());
    if (is_capital(name.front()))
        std::erase_if(name, [](char letter) { return is_letter(letter) && !is_capital(letter); });
    for (char& letter : name)
        if (is_letter(letter) && !is_capital(letter)) letter = static_cast<char>(letter - 'a' + 'A');
    return name;
}

std::string SgfParser::read_value(const std::string& name) {
    count_part();
    std::string value;
    const auto so_far = [&] { return name + "[" + value; };
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == ']') {
            if (ends_in_move(rest_.substr(0, at)))
                fail(Problem("value-unclosed", "{'text'} runs into a move, so its closing bracket is missing",
                             {{"text", so_far()}}));
            skip(at + 1);
            return value;
        }
        if (rest_[at] == '\\') {
            if (++at == rest_.size()) break;
            if (rest_[at] == '\n') continue;
            if ((rest_[at] == ':' || rest_[at] == '\\') && has_two_parts(name)) value += '\\';
        }
        value += (rest_[at] == '\n' || rest_[at] == '\t') && is_one_line(name) ? ' ' : rest_[at];
    }
    fail(Problem("cut-off-value", "the file is cut off inside {'text'}", {{"text", so_far()}}));
}

void SgfParser::fail(const Problem& cause) const {
    if (moves_ == 0)
        throw InputError("before-moves", "line {line}, before move 1: {cause}", {{"line", line_}, {"cause", cause}});
    throw InputError("after-move", "line {line}, after move {move}: {cause}",
                     {{"line", line_}, {"move", moves_}, {"cause", cause}});
}

std::string to_sgf(const GameTree& tree) {
    std::string text;
    write_sequence(tree, 0, text);
    return text + '\n';
}

}  // namespace cathedral::records
