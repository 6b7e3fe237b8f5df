// The engine's findings, for people and for programs. docs/reference/output.md describes the JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "engine/engine.hpp"

namespace cathedral::cli {

enum class Stage { running, final };

std::string analysis_text(const Position& position, const Analysis& analysis, Stage stage);

nlohmann::ordered_json analysis_json(const Position& position, const Analysis& analysis, Stage stage);

}  // namespace cathedral::cli
