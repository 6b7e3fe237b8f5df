// Which of the processor's instructions the rules, the solver and the engine use. Their answers never depend on it.
#pragma once

#include <string_view>

namespace cathedral {

// `baseline`, `avx2` or `avx512`, as chosen when the program started, or `native` in a build tuned for one machine.
// Throws InputError if $CATHEDRAL_CPU asks for one that can't be used, in which case the best one is.
std::string_view instruction_set();

}  // namespace cathedral
