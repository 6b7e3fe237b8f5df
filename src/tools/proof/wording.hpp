// Large and rough figures as people read them.
#pragma once

#include <cstdint>
#include <string>

namespace cathedral::proof {

// `40 seconds`, `2.5 hours`, `1,300 years`: two significant digits. A prefix such as `core-` goes before the unit.
std::string time_text(double seconds, const std::string& prefix = "");

// `1,234,567`
std::string count_text(std::uint64_t count);

}  // namespace cathedral::proof
