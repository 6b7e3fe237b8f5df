#pragma once

#include <string>
#include <string_view>

namespace cathedral {

// A spreadsheet may split at a semicolon or a comma, quoted or not, so a formula is disarmed after those as well.
inline std::string csv_text(std::string_view text) {
    std::string cell = "\"";
    bool may_start_cell = true;
    for (const char letter : text) {
        if (may_start_cell && std::string_view("=+-@").find(letter) != std::string_view::npos) cell += '\'';
        may_start_cell = letter == ';' || letter == ',' || (may_start_cell && (letter == ' ' || letter == '"'));
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

}  // namespace cathedral
