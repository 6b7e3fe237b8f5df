// Game records, in any of their formats. docs/reference/records.md describes them.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "rules/match.hpp"

namespace cathedral {

inline constexpr std::size_t max_record_bytes = std::size_t{256} << 20;
inline constexpr int max_variation_depth = 1000;
inline constexpr std::size_t max_parts_of_round = 200'000;  // nodes and property values together
inline constexpr std::size_t max_parts_of_match = 500'000;

// Values are UTF-8, without SGF's escapes.
struct Property {
    std::string name;
    std::vector<std::string> values;
};

struct RecordNode {
    std::vector<Property> properties;
    std::vector<std::size_t> children;  // indices into GameTree::nodes; the first is the main line
    std::optional<Turn> turn;           // what its B or W property says

    // The first value, or empty.
    std::string_view get(std::string_view name) const;
    bool has(std::string_view name) const;
    void set(std::string_view name, std::string value);
    void erase(std::string_view name);
};

// One round with its variations and comments.
struct GameTree {
    std::vector<RecordNode> nodes{RecordNode{}};  // the first is the root

    const RecordNode& root() const { return nodes.front(); }

    RecordNode& root() { return nodes.front(); }

    // A property of the whole round, such as PB or RE, which SGF allows in any node of the main line. Empty if none has
    // it.
    std::string_view info(std::string_view name) const;

    // Indices, starting with the root's.
    std::vector<std::size_t> main_line() const;

    // Adds a last child to that node, and returns its index.
    std::size_t add_turn(std::size_t parent, Colour mover, const Turn& turn);
};

constexpr std::string_view name_property(Colour colour) { return colour == dark ? "PB" : "PW"; }

// `B+3`, `W+3` or `0`, as SGF and GTP both give a round's score.
std::string score_text(const Position& position);

// One match, as far as it was played.
struct Record {
    Match match;                  // the main lines
    std::vector<GameTree> trees;  // one for each of its rounds

    // Each is empty if the record doesn't say.
    std::string_view player(Colour colour) const { return trees.front().info(name_property(colour)); }

    std::string_view date() const { return trees.front().info("DT"); }
};

// What a new record says beyond the moves. The text must be UTF-8.
struct RecordDetails {
    std::array<std::string, 2> players;  // by colour
    std::string date;                    // YYYY-MM-DD
};

Record make_record(const Match& match, const RecordDetails& details = {});

// Adds the turns, rounds and results of a match that has gone on from the record's. All else is kept.
void extend_record(Record& record, const Match& match);

enum class RecordFormat { sgf, list, course };

// Only SGF holds everything. Throws InputError for a match that the format can't express.
std::string to_string(const Record& record, RecordFormat format = RecordFormat::sgf);

// What to_string leaves out, each as a few words: `comments`, `Dark's name`.
std::vector<std::string> losses_in(const Record& record, RecordFormat format);

// For a record that doesn't say.
struct RecordDefaults {
    Rules rules;
    Colour first_mover = dark;
};

// What there is to say of the matches that have been read.
struct ReadingNotes {
    std::vector<Problem> warnings;       // each names its line
    std::size_t first_skipped_line = 0;  // with text that no record keeps, such as a title; 0 if there is none
    bool is_sgf = false;

    // Whether writing them back as SGF would lose nothing.
    bool has_kept_all_text() const { return is_sgf && first_skipped_line == 0; }
};

// Reads a file's matches one at a time, and checks every move. It tells the encoding and the format from the content.
// Both the constructor and next() throw InputError, with the line, the move and the cause.
class RecordReader {
public:
    explicit RecordReader(std::string_view bytes, const RecordDefaults& defaults = {});
    RecordReader(RecordReader&&) noexcept;
    RecordReader& operator=(RecordReader&&) noexcept;
    ~RecordReader();

    const ReadingNotes& notes() const;

    // Empty after the last. A file with none is an error.
    std::optional<Record> next();

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

// Calls `visit` with each match in turn. The reader's errors begin with `name`.
ReadingNotes read_records(std::string_view bytes, const std::string& name, const RecordDefaults& defaults,
                          const std::function<void(Record&)>& visit);

}  // namespace cathedral
