// SGF's brackets and escapes. It knows nothing of the game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/source.hpp"

namespace cathedral::records {

bool looks_like_sgf(std::string_view text);

// Takes the `>` from the start of each line, if the first game is quoted in a mail.
void unquote_sgf(std::string& text);

struct ParsedTree {
    GameTree tree;
    std::vector<std::size_t> lines;  // for each node, the line of its move, or else of its semicolon
};

class SgfParser {
public:
    explicit SgfParser(std::string_view text) : rest_(text) {}

    // Skips the text before the next tree. Throws InputError.
    std::optional<ParsedTree> next(Notes& notes);

    // Passes the bracket that opens the next tree, so that its variations are read as trees of their own.
    void enter_next_tree();

private:
    void skip_between_trees(Notes& notes);
    void skip(std::size_t size);
    char peek();
    void count_part();
    void read_sequence(std::optional<std::size_t> parent, int depth);
    std::size_t read_node(std::optional<std::size_t> parent, bool starts_sequence);
    std::string read_name();
    std::string read_value(const std::string& name);
    [[noreturn]] void fail(const Problem& cause) const;

    std::string_view rest_;
    std::size_t line_ = 1;
    std::size_t parts_ = 0;
    std::size_t moves_ = 0;  // on the way to this node
    ParsedTree parsed_;
};

// One line, unless a value has several.
std::string to_sgf(const GameTree& tree);

}  // namespace cathedral::records
