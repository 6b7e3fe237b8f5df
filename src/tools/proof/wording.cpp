#include "tools/proof/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cathedral::proof {

std::string count_text(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string time_text(double seconds, const std::string& prefix) {
    struct Unit {
        const char* name;
        double seconds;
    };
    constexpr std::array<Unit, 5> units{
        {{"seconds", 1}, {"minutes", 60}, {"hours", 3600}, {"days", 86400}, {"years", 31557600}}};
    Unit unit = units.front();
    for (const Unit& larger : units)
        if (seconds >= 2 * larger.seconds) unit = larger;
    const double amount = std::clamp(seconds / unit.seconds, 0.0, 1e18);
    const std::string name = " " + prefix + unit.name;
    if (amount < 9.95) {
        const auto tenths = std::llround(amount * 10);
        return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + name;
    }
    const double step = std::pow(10, std::max(std::floor(std::log10(amount)) - 1, 0.0));
    return count_text(static_cast<std::uint64_t>(std::round(amount / step) * step)) + name;
}

}  // namespace cathedral::proof
