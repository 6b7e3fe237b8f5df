#pragma once

#include <emscripten/val.h>

#include "rules/match.hpp"

namespace cathedral::wasm {

// The match that a MatchRecord of web/src/core/types.ts holds. Throws InputError at a move that breaks the rules.
Match match_from(const emscripten::val& record);

emscripten::val result_value(const std::optional<Result>& result);

}  // namespace cathedral::wasm
