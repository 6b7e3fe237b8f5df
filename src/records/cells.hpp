// One row of CSV, TSV or a Markdown table, as its cells. It knows nothing of the game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/source.hpp"

namespace cathedral::records {

struct Cell {
    std::string_view text;  // without blanks or quotation marks around it
    bool is_quoted = false;

    // With `""` and `\|` as the one character that they stand for.
    std::string unescaped() const;
};

// A quoted cell may hold line breaks, and then `lines` moves on to the row's last. A row that is too large has no
// cells.
std::vector<Cell> take_cells(LineCursor& lines, char separator);

}  // namespace cathedral::records
