// Takes the place of the engine's parser of tunings. The page never tunes, and that parser's stream would add the whole
// of <locale> to the download.
#include "engine/search/tuning.hpp"

#include "rules/input_error.hpp"

namespace cathedral {

Tuning parse_tuning(std::string_view text) {
    if (!text.empty()) throw InputError("the engine can't be tuned in a browser");
    return {};
}

}  // namespace cathedral
