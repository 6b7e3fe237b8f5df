// The browser turns bytes into text for the reader of records, as iconv does elsewhere.
#include <emscripten/emscripten.h>

#include "records/encoding.hpp"
#include "wasm/values.hpp"

// C++ can't catch what JavaScript throws.
// clang-format off
EM_JS(bool, is_known_encoding, (const char* name), {
    try {
        return Boolean(new TextDecoder(UTF8ToString(name)));
    } catch (error) {
        return false;
    }
});
// clang-format on

namespace cathedral::records {

std::optional<std::string> to_utf8(const std::string& encoding, std::string_view bytes) {
    using wasm::val;
    if (!is_known_encoding(encoding.c_str())) return std::nullopt;
    const val decoder = val::global("TextDecoder").new_(encoding, wasm::object({{"ignoreBOM", val(true)}}));
    const val view(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
    return decoder.call<std::string>("decode", view);
}

}  // namespace cathedral::records
