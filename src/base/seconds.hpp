#pragma once

#include <chrono>

namespace cathedral {

using Seconds = std::chrono::duration<double>;

}  // namespace cathedral
