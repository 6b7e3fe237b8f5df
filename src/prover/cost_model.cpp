#include "prover/cost_model.hpp"

#include <bit>
#include <cstring>

#include "base/input_error.hpp"

namespace cathedral::prover {

namespace {

constexpr std::string_view costs_heading = "cathedral costs 1\n";

static_assert(std::endian::native == std::endian::little && std::is_trivially_copyable_v<CostModel>);

}  // namespace

std::string encode_costs(const CostModel& model) {
    return std::string(costs_heading).append(reinterpret_cast<const char*>(&model), sizeof model);
}

CostModel decode_costs(std::string_view bytes) {
    if (!bytes.starts_with(costs_heading) || bytes.size() != costs_heading.size() + sizeof(CostModel))
        throw InputError("this is not a whole file of proof costs, version 1");
    CostModel model;
    std::memcpy(&model, bytes.substr(costs_heading.size()).data(), sizeof model);
    return model;
}

const CostModel& built_in_costs() {
    static const CostModel model = decode_costs(embedded::costs());
    return model;
}

}  // namespace cathedral::prover
