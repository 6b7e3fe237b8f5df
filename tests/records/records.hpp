// Shorthand for the tests of records.
#pragma once

#include <vector>

#include "records/record.hpp"
#include "support/examples.hpp"

namespace cathedral::test {

inline const std::string sgf_head = "(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]";
inline const std::string three_moves = ";W[g2,g3,f4,g4,h4,g5];B[a9,b9,b10];W[j1]";
inline const std::string clean_sgf = sgf_head + three_moves + ")\n";

inline std::vector<Record> records_in(std::string_view bytes, const RecordDefaults& defaults = {}) {
    std::vector<Record> records;
    RecordReader reader(bytes, defaults);
    while (auto record = reader.next()) records.push_back(std::move(*record));
    return records;
}

using Cases = std::vector<std::pair<std::string, std::string>>;

// The main lines in the usual notation, or the reason why the file is refused.
inline std::string moves_in(std::string_view bytes) {
    try {
        std::string moves;
        for (const Record& record : records_in(bytes))
            for (const Round& round : record.match.rounds())
                for (const Turn& turn : round.turns()) moves.append(moves.empty() ? "" : " ") += to_string(turn);
        return moves;
    } catch (const InputError& error) {
        return error.what();
    }
}

// A line each.
inline std::string warnings_of(std::string_view bytes) {
    std::string lines;
    for (const Problem& warning : read_records(bytes, "", {}, [](const Record&) {}).warnings)
        lines += warning.message() + "\n";
    return lines;
}

// The file as clean SGF, or the reason why it is refused.
inline std::string rewritten(std::string_view bytes, const RecordDefaults& defaults = {}) {
    try {
        std::string text;
        for (const Record& record : records_in(bytes, defaults)) text += to_string(record);
        return text;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace cathedral::test
