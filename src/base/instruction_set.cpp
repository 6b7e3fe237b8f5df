#include "base/instruction_set.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/input_error.hpp"

#if defined(CATHEDRAL_DISPATCH)
#include <cpuid.h>
#endif

extern "C" {
// An index into set_names, which the entries of cmake/entries.cpp.in read.
[[gnu::visibility("hidden")]] unsigned char cathedral_chosen_set = 0;
}

namespace cathedral {

namespace {

std::string_view wanted_set() {
    const char* name = std::getenv("CATHEDRAL_CPU");
    return name != nullptr ? name : "";
}

#if defined(CATHEDRAL_DISPATCH)

constexpr std::array<std::string_view, 3> set_names{"baseline", "avx2", "avx512"};

// Clang 14's __builtin_cpu_supports doesn't know it.
bool has_lzcnt() {
    unsigned features = 0;
    unsigned unused = 0;
    return __get_cpuid(0x80000001, &unused, &unused, &features, &unused) != 0 && (features & bit_LZCNT) != 0;
}

// The features are those of cmake/dispatch.cmake. The built-in also checks that the system saves the wide registers.
int usable_set_count() {
    __builtin_cpu_init();
    if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
          __builtin_cpu_supports("popcnt") && has_lzcnt()))
        return 1;
    if (!(__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
          __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi") &&
          __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq") &&
          __builtin_cpu_supports("avx512bitalg")))
        return 2;
    return 3;
}

// Ahead of every ordinary initialiser, so that no object is made by one set and used by another.
[[gnu::constructor(101)]] void choose_set() {
    const int usable = usable_set_count();
    int chosen = 0;
    while (chosen + 1 < usable && set_names[chosen] != wanted_set()) ++chosen;
    cathedral_chosen_set = static_cast<unsigned char>(chosen);
}

#else

#if defined(CATHEDRAL_NATIVE)
constexpr std::array<std::string_view, 1> set_names{"native"};
#else
constexpr std::array<std::string_view, 1> set_names{"baseline"};
#endif

int usable_set_count() { return 1; }

#endif

}  // namespace

std::string_view instruction_set() {
    const std::string_view wanted = wanted_set();
    const std::string_view chosen = set_names[cathedral_chosen_set];
    if (wanted.empty() || wanted == chosen) return chosen;

    const auto index = std::find(set_names.begin(), set_names.end(), wanted) - set_names.begin();
    const int usable = usable_set_count();
    if (index < usable) return chosen;  // The variable was changed after the choice.
    std::string choices;
    for (int set = 0; set < usable; ++set) choices.append(set == 0 ? "" : ", ").append(set_names[set]);
    throw InputError("CATHEDRAL_CPU: " +
                     std::string(index < std::ssize(set_names) ? "this processor lacks " : "this build has no ") +
                     quote(wanted) + "; unset it, or choose from: " + choices);
}

}  // namespace cathedral
