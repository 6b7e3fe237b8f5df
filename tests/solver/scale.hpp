#pragma once

#include "support/random_rounds.hpp"

namespace cathedral::test {

// How many seeded cases to run: fewer under the sanitizers, which slow a search some twenty times.
inline int scaled(int cases) {
#if defined(__SANITIZE_ADDRESS__)
    cases /= 10;
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
    cases /= 10;
#endif
#endif
    return soaked(cases);
}

}  // namespace cathedral::test
