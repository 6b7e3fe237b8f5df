#include "rules/bitboard.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace cathedral {
namespace {

// A build for this machine may never call it, so it is tested by itself.
TEST(Bitboard, FindsEachBitOfAWordWithoutPdep) {
    Random random(1);
    std::vector<std::uint64_t> words{1, std::uint64_t{1} << 63, ~std::uint64_t{0}};
    for (int i = 0; i < 300; ++i) {
        const std::uint64_t word = random.next();
        words.insert(words.end(), {word, word & random.next() & random.next(), word | random.next()});
    }
    for (const std::uint64_t word : words) {
        int index = 0;
        for (std::uint64_t rest = word; rest != 0; rest &= rest - 1)
            ASSERT_EQ(nth_bit(word, index++), std::countr_zero(rest)) << word;
    }
}

}  // namespace
}  // namespace cathedral
