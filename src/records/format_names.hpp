// How a person names a format for writing.
#pragma once

#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "records/record.hpp"

namespace cathedral {

// Throws InputError.
inline RecordFormat parse_format(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "sgf") return RecordFormat::sgf;
    if (name == "list") return RecordFormat::list;
    if (name == "course") return RecordFormat::course;
    throw InputError(quote(text) + " is not a format: use sgf, list or course");
}

// The name of the format for a file whose name ends so, as in `.txt`.
inline std::string_view format_for_ending(std::string_view ending) {
    const std::string lowered = lower_case(ending);
    return lowered == ".txt" ? "list" : lowered == ".cathedral" ? "course" : "sgf";
}

}  // namespace cathedral
