// A file's bytes as text. The core has only the standard library, which can't do this.
#pragma once

#include <string>
#include <string_view>

namespace cathedral::records {

struct Text {
    std::string utf8;  // lines end in \n alone, and there is no byte-order mark
    bool has_legacy_bytes = false;
};

// UTF-16 in either order, or else UTF-8, in which any stray byte is Latin-1 as Windows extends it.
// Throws InputError for what is not text.
Text decode_text(std::string_view bytes);

}  // namespace cathedral::records
