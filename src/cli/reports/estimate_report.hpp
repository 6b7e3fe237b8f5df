// What `estimate` prints.
#pragma once

#include "tools/proof/estimate.hpp"

namespace cathedral::cli {

std::string forecasts_text(const proof::Claim& claim, const proof::Forecasts& forecasts);
std::string forecasts_json(const proof::Claim& claim, std::uint64_t leaf_nodes, const proof::Forecasts& forecasts);

}  // namespace cathedral::cli
