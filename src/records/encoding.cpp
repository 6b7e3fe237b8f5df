#include "records/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "base/input_error.hpp"

namespace cathedral::records {

namespace {

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement = 0xfffd;

// Windows-1252's bytes from 0x80 to 0x9f.
constexpr std::u16string_view windows_extras = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
static_assert(windows_extras.size() == 32);

bool is_surrogate(char32_t code) { return code >= 0xd800 && code <= 0xdfff; }

char32_t byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

class Utf8Writer {
public:
    explicit Utf8Writer(std::string& text) : text_(text) {}

    void add(char32_t code) {
        const bool follows_return = std::exchange(after_return_, code == '\r');
        if (code == byte_order_mark || (code == '\n' && follows_return)) return;
        if (code == 0) {
            const auto line = std::count(text_.begin(), text_.end(), '\n') + 1;
            throw InputError("line " + std::to_string(line) + ": a zero byte, so this is not a text file");
        }
        if (code < 0x80) return text_.push_back(code == '\r' ? '\n' : static_cast<char>(code));
        int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        text_ += static_cast<char>(0xff80U >> following | code >> (6 * following));
        while (following-- > 0) text_ += static_cast<char>(0x80 | (code >> (6 * following) & 0x3f));
    }

private:
    std::string& text_;
    bool after_return_ = false;
};

// Which byte of each pair is the high one. Without a mark, a record's ASCII gives it away.
std::optional<std::size_t> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return 1;
    if (bytes.starts_with("\xfe\xff")) return 0;
    const std::string_view sample = bytes.substr(0, 2000);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < sample.size(); ++index) zeros[index % 2] += sample[index] == 0 ? 1 : 0;
    const std::size_t high = zeros[1] > zeros[0] ? 1 : 0;
    return zeros[high] > sample.size() / 4 ? std::optional(high) : std::nullopt;
}

void decode_utf16(std::string_view bytes, std::size_t high, Utf8Writer& out) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? byte_at(bytes, at + high) << 8 | byte_at(bytes, at + 1 - high) : replacement;
    };
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if (code >> 10 == 0x36 && unit_at(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
        }
        out.add(is_surrogate(code) ? replacement : code);
    }
}

// Takes a well-formed sequence of several bytes from the front.
std::optional<char32_t> take_sequence(std::string_view& bytes) {
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes.front())));
    if (length < 2 || length > 4 || length > bytes.size()) return std::nullopt;
    char32_t code = byte_at(bytes, 0) & 0x7fU >> length;
    for (std::size_t index = 1; index < length; ++index) {
        if (byte_at(bytes, index) >> 6 != 2) return std::nullopt;
        code = code << 6 | (byte_at(bytes, index) & 0x3f);
    }
    if (code < least[length] || code > 0x10ffff || is_surrogate(code)) return std::nullopt;
    bytes.remove_prefix(length);
    return code;
}

}  // namespace

Text decode_text(std::string_view bytes) {
    Text text;
    text.utf8.reserve(bytes.size());
    Utf8Writer out(text.utf8);
    if (const auto high = utf16_order(bytes)) {
        decode_utf16(bytes, *high, out);
        if (bytes.size() % 2 != 0 && bytes.back() != '\n')
            throw InputError("the file is cut off in the middle of a UTF-16 character");
        return text;
    }
    while (!bytes.empty()) {
        const char32_t byte = byte_at(bytes, 0);
        if (const auto code = take_sequence(bytes)) {
            out.add(*code);
            continue;
        }
        text.has_legacy_bytes = text.has_legacy_bytes || byte >= 0x80;
        out.add(byte >= 0x80 && byte < 0xa0 ? windows_extras[byte - 0x80] : byte);
        bytes.remove_prefix(1);
    }
    return text;
}

}  // namespace cathedral::records
