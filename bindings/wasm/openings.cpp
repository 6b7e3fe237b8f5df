// The opening book, for the explorer. The page fetches the file, and passes its bytes with each question.
#include <emscripten/bind.h>

#include "engine/book/advice.hpp"
#include "engine/book/findings.hpp"
#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val measure_value(const book::Measure& measure) {
    return object({{"margin", val(measure.margin)}, {"error", measure.error ? val(*measure.error) : val::null()}});
}

val finding_value(const book::PlacementFinding& finding) {
    return object({{"piece", piece_value({finding.cathedral})},
                   {"searched", val(finding.searched)},
                   {"played", measure_value(finding.played)}});
}

val book_findings(const std::string& bytes, const std::string& first_mover) {
    return attempt([&] {
        const book::Findings findings = book::findings_in(book::decode(bytes), parse_colour(first_mover));
        const book::StrengthFinding& strongest = findings.strengths.back();
        return object({{"placements", list_of(findings.placements, finding_value)},
                       {"standard", measure_value(strongest.any_placement)},
                       {"balanced", measure_value(strongest.balanced)}});
    });
}

val book_replies(const std::string& bytes, const val& position) {
    return attempt([&] {
        const book::Advice advice = book::advice_for(book::decode(bytes), position_from(position));
        return list_of(advice.replies, [](const book::Reply& reply) {
            return object({{"move", text(to_string(reply.move))},
                           {"margin", val(reply.margin)},
                           {"share", val(reply.share)},
                           {"goesOn", val(reply.goes_on)}});
        });
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(openings) {
    emscripten::function("bookFindings", &book_findings);
    emscripten::function("bookReplies", &book_replies);
}

}  // namespace cathedral::wasm
