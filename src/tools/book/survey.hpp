// The book as a graph of positions: values backed up from its leaves, and how likely a game is to reach each one.
#pragma once

#include <vector>

#include "engine/book/book.hpp"

namespace cathedral::book {

// A position in the book, or one move beyond it.
struct SurveyedPosition {
    Key key = 0;
    Position position;  // in its frame
    double reach = 0;   // the chance that a round gets here when one side follows the book, added over both sides
};

// Gives each move that leads to another entry that entry's value, and sorts the moves. Returns every position after the
// cathedral's placing.
std::vector<SurveyedPosition> survey(Book& book);

// The book without the entries that games are least likely to reach, as far as is needed to encode in so many bytes.
Book trimmed(Book book, std::size_t max_bytes);

}  // namespace cathedral::book
