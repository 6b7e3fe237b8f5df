// What `cathedral openings` prints. Each text ends its last line.
#pragma once

#include <string>

#include "engine/book/advice.hpp"
#include "engine/book/findings.hpp"

namespace cathedral::cli {

std::string findings_text(const book::Findings& findings);
std::string findings_json(const book::Findings& findings);

std::string advice_text(const book::Advice& advice, Colour mover);
std::string advice_json(const book::Advice& advice);

}  // namespace cathedral::cli
