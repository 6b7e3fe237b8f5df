#pragma once

#include <chrono>

namespace cathedral::lab {

using Seconds = std::chrono::duration<double>;

}  // namespace cathedral::lab
