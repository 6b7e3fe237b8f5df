#pragma once

#include <emscripten/val.h>

#include "rules/arrangement.hpp"

namespace cathedral::wasm {

// What the rules make of an Arrangement of web/src/core/types.ts. Throws InputError.
Arranged arranged_from(const emscripten::val& arrangement);

}  // namespace cathedral::wasm
