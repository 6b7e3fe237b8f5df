#include "prover/cost_model.hpp"

#include <bit>
#include <cstring>

#include "base/input_error.hpp"

namespace cathedral::prover {

namespace {

constexpr std::string_view costs_heading = "cathedral costs 2\n";

static_assert(std::endian::native == std::endian::little);

template <class Value>
void append_bytes(std::string& bytes, const Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

[[noreturn]] void refuse_costs() { throw InputError("this is not a whole file of proof costs, version 2"); }

std::string_view take_bytes(std::string_view& bytes, std::size_t size) {
    if (bytes.size() < size) refuse_costs();
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return taken;
}

template <class Value>
void take_value(std::string_view& bytes, Value& value) {
    std::memcpy(&value, take_bytes(bytes, sizeof value).data(), sizeof value);
}

}  // namespace

std::string encode_costs(const CostModel& model) {
    std::string bytes(costs_heading);
    append_bytes(bytes, model.rough);
    append_bytes(bytes, model.careful);
    for (const auto& weights : {model.for_winner, model.for_loser}) {
        const std::string file = network::encode_weights(*weights);
        append_bytes(bytes, static_cast<std::uint32_t>(file.size()));
        bytes += file;
    }
    return bytes;
}

CostModel decode_costs(std::string_view bytes) {
    if (take_bytes(bytes, costs_heading.size()) != costs_heading) refuse_costs();
    CostModel model;
    take_value(bytes, model.rough);
    take_value(bytes, model.careful);
    for (auto* weights : {&model.for_winner, &model.for_loser}) {
        std::uint32_t size = 0;
        take_value(bytes, size);
        *weights = network::decode_weights(take_bytes(bytes, size));
    }
    if (!bytes.empty()) refuse_costs();
    return model;
}

const CostModel& built_in_costs() {
    static const CostModel model = decode_costs(embedded::costs());
    return model;
}

}  // namespace cathedral::prover
