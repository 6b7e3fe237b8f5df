// Emscripten's iconv would add its tables to every visitor's download, so the browser converts for itself.
#ifndef __EMSCRIPTEN__

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "records/encoding.hpp"

namespace cathedral::records {

std::optional<std::string> to_utf8(const std::string& encoding, std::string_view bytes) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
    const std::size_t unit = encoding.starts_with("utf-16") || encoding.starts_with("ucs-2") ? 2 : 1;
    std::string text;
    text.reserve(bytes.size());
    std::array<char, 4096> block{};
    for (bool is_flushed = false; !is_flushed;) {
        // The C library may convert all that it is given before it finds the block full.
        const std::size_t given = std::min(bytes.size(), block.size() / 4);
        char* in = const_cast<char*>(bytes.data());
        char* out = block.data();
        std::size_t in_left = given;
        std::size_t out_left = block.size();
        is_flushed = bytes.empty();
        const bool has_stopped =
            iconv(converter.get(), is_flushed ? nullptr : &in, &in_left, &out, &out_left) == SIZE_MAX;
        const bool is_invalid = has_stopped && (errno == EILSEQ || (errno == EINVAL && in_left == given));
        text.append(block.data(), out);
        bytes.remove_prefix(given - in_left);
        if (!is_invalid) continue;
        text += "\ufffd";
        bytes.remove_prefix(std::min(unit, bytes.size()));
    }
    return text;
}

}  // namespace cathedral::records

#endif
