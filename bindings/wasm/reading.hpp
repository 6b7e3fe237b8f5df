#pragma once

#include <stdexcept>

namespace cathedral::wasm {

// The file needs the reader that comes on demand.
class NotSgf : public std::runtime_error {
public:
    NotSgf() : std::runtime_error("it is not SGF") {}
};

}  // namespace cathedral::wasm
