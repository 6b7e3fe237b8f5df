// The fuzzer's seeds, which include all that it has ever found. One whose name starts with `bad` must be refused.
#include <gtest/gtest.h>

#include "fuzz/parsers.hpp"
#include "os/files.hpp"

namespace cathedral::fuzz {
namespace {

TEST(FuzzSeeds, AreAcceptedOrRefusedAsTheirNamesSay) {
    for (const auto& [name, parser] : parsers()) {
        int seeds = 0;
        for (const auto& seed :
             std::filesystem::directory_iterator(std::filesystem::path(CATHEDRAL_FUZZ_SEEDS) / name)) {
            SCOPED_TRACE(seed.path());
            EXPECT_EQ(parser(os::read_file(seed.path())), !seed.path().filename().string().starts_with("bad"));
            ++seeds;
        }
        EXPECT_GT(seeds, 0) << name;
    }
}

TEST(FuzzSeeds, BreakNoPromiseWhenCutShort) {
    for (const auto& [name, parser] : parsers())
        for (const auto& seed :
             std::filesystem::directory_iterator(std::filesystem::path(CATHEDRAL_FUZZ_SEEDS) / name)) {
            const std::string input = os::read_file(seed.path());
            for (std::size_t size = 0; size < input.size(); size += 1 + input.size() / 100)
                EXPECT_NO_THROW(parser(std::string_view(input).substr(0, size))) << seed.path() << " at " << size;
        }
}

}  // namespace
}  // namespace cathedral::fuzz
