// libFuzzer's way in. scripts/fuzz names the parser in $CATHEDRAL_PARSER.
#include <cstdint>
#include <cstdlib>

#include "fuzz/parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("CATHEDRAL_PARSER");
    static const cathedral::fuzz::Parser parser = cathedral::fuzz::parsers().at(name != nullptr ? name : "record");
    parser({reinterpret_cast<const char*>(data), size});
    return 0;
}
