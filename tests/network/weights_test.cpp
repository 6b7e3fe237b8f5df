#include "network/weights.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "base/random.hpp"

namespace cathedral::network {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::unique_ptr<Weights> random_weights() {
    auto weights = std::make_unique<Weights>();
    Random random(1);
    for (std::int16_t& value : weights->values()) value = static_cast<std::int16_t>(random.below(601) - 300);
    weights->margin[0] = INT16_MIN;
    weights->margin[1] = INT16_MAX;
    return weights;
}

bool is_read_as(std::string_view file, const Weights& weights) {
    return std::ranges::equal(decode_weights(file)->values(), weights.values());
}

TEST(Weights, SurviveTheirFile) {
    const auto weights = random_weights();
    EXPECT_TRUE(is_read_as(encode_weights(*weights), *weights));
    EXPECT_TRUE(encode_weights(built_in_weights()) == embedded::weights());
}

TEST(Weights, OfVersion2AreReadExactly) {
    const auto weights = random_weights();
    std::string file = "cathedral weights 2\n";
    for (const int shift : {0, 8})
        for (const int value : weights->values()) file += static_cast<char>(value >> shift);
    EXPECT_TRUE(is_read_as(file, *weights));
    EXPECT_THROW(decode_weights(file.substr(0, file.size() - 2)), InputError);
}

TEST(Weights, OfASmallerNetworkAreFilledUpWithZeros) {
    // A byte of 2 is the number 1, so every table has a step of 1 and weights of 1. With one channel, a row is a byte.
    constexpr int tables = 27;
    constexpr int rows = square_table_count * 256 + square_limit + 2 * global_row_count + 11 + zone_count + 5 +
                         placing_count + gain_levels + largest_piece_size + 1 + 2 * kind_count + 1;
    const auto weights =
        decode_weights("cathedral weights 3\nchannels 1 blocks 1 summary 1\n" + std::string(tables + rows, 2));
    EXPECT_EQ(std::ranges::count(weights->values(), 1), rows);
    EXPECT_EQ(weights->by_place[7][0], 1);
    EXPECT_EQ(weights->by_place[7][1], 0);
    EXPECT_EQ(weights->blocks[0].bias[0], 1);
    EXPECT_EQ(weights->blocks[1].bias[0], 0);
    EXPECT_EQ(weights->owner[0], 1);
}

TEST(Weights, AreRefusedWithTheReason) {
    const std::string whole(embedded::weights());
    const std::string start = "cathedral weights 3\n";
    const std::string shape = "channels 32 blocks 3 summary 64\n";
    for (const auto& [file, reason] : std::vector<std::pair<std::string, std::string>>{
             {"", "version 2 or 3"},
             {"cathedral weights 1\n", "version 2 or 3"},
             {"cathedral weights 4\n" + shape, "version 2 or 3"},
             {start, "line 2"},
             {start + "channels 0 blocks 3 summary 64\n", "line 2"},
             {start + "channels 64 blocks 3 summary 64\n", "has room for"},
             {start + shape + std::string(1, 0), "damaged"},
             {start + shape + '\2' + std::string(300, '\xff') + '\2', "damaged"},
             {whole.substr(0, whole.size() - 1), "cut short"},
             {whole + '\2', "goes on"}}) {
        const std::string_view bytes = file;
        EXPECT_THAT([&] { decode_weights(bytes); }, ThrowsMessage<InputError>(HasSubstr(reason)));
    }
}

}  // namespace
}  // namespace cathedral::network
