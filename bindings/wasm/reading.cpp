// Opens a file of records. This is in the core, for SGF, and in the reader that comes on demand, for every format.
#include "wasm/reading.hpp"

#include <emscripten/bind.h>

#include "notation/moves.hpp"
#include "records/record.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// Embind copies a Uint8Array into the string byte for byte.
val read_all(const std::string& bytes, const val& defaults) {
    RecordReader reader(
        bytes, {parse_rules(defaults["rules"].as<std::string>()), parse_colour(defaults["first"].as<std::string>())});
    val matches = val::array();
    while (const auto record = reader.next()) {
        const std::string sgf = to_string(*record);
        // The header that is added can take a huge round over the limit, and view_record must not refuse it.
        if (sgf.size() > max_parts_of_round) RecordReader(sgf).next();
        append(matches, val(sgf));
    }
    return object({{"matches", matches}, {"warnings", list_of(reader.notes().warnings, problem_value)}});
}

val read_records(const std::string& bytes, const val& defaults) {
    return attempt([&] {
        try {
            return read_all(bytes, defaults);
        } catch (const NotSgf&) {
            return val::null();
        }
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(reading) { emscripten::function("readRecords", &read_records); }

}  // namespace cathedral::wasm
