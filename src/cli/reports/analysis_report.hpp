// The engine's findings, for people and for programs. docs/reference/output.md describes the JSON.
#pragma once

#include <string>

#include "engine/engine.hpp"

namespace cathedral::cli {

enum class Stage { running, final };

std::string analysis_text(const Position& position, const Analysis& analysis, Stage stage);

// One line.
std::string analysis_json(const Position& position, const Analysis& analysis, Stage stage);

}  // namespace cathedral::cli
