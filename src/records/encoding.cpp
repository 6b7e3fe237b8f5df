#include "records/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool is_ascii(std::string_view bytes) { return std::all_of(bytes.begin(), bytes.end(), is_ascii_byte); }

bool is_utf8(std::string_view bytes) {
    // The GNU C library lets through the old forms for numbers past U+10FFFF.
    const auto is_past_unicode = [](char lead, char next) {
        return static_cast<unsigned char>(lead) * 256 + static_cast<unsigned char>(next) >= 0xf490;
    };
    return is_ascii(bytes) || (std::adjacent_find(bytes.begin(), bytes.end(), is_past_unicode) == bytes.end() &&
                               to_utf8("utf-8", bytes) == bytes);
}

// One line break for each of SGF's four kinds, and no byte-order mark.
std::string with_plain_lines(std::string text) {
    std::size_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\xef' && text.compare(at, 3, "\ufeff") == 0) {
            at += 2;
        } else if (letter == '\r' || letter == '\n') {
            at += text[at + 1] == (letter == '\r' ? '\n' : '\r') ? 1 : 0;
            text[size++] = '\n';
        } else {
            text[size++] = letter;
        }
    }
    text.resize(size);
    return text;
}

std::size_t line_after(std::string text) {
    text = with_plain_lines(std::move(text));
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1;
}

InputError unknown_encoding(std::size_t line, std::string_view name) {
    return error_at(line, Problem("unknown-encoding", "its encoding, {'text'}, is not known here; save it as UTF-8",
                                  {{"text", name}}));
}

// Without a mark, a record's ASCII gives the order away.
std::optional<std::string> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return "le";
    if (bytes.starts_with("\xfe\xff")) return "be";
    const std::string_view sample = bytes.substr(0, 2000);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < sample.size(); ++index) zeros[index % 2] += sample[index] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) <= sample.size() / 4) return std::nullopt;
    return zeros[1] > zeros[0] ? "le" : "be";
}

std::string from_utf16(std::string_view bytes, const std::string& order) {
    if (bytes.size() % 2 != 0 && bytes.back() != '\n')
        throw InputError("cut-off-character", "the file is cut off in the middle of a UTF-16 character");
    bytes.remove_suffix(bytes.size() % 2);
    // A static program on a system without iconv's modules still has the second.
    for (const char* family : {"utf-16", "ucs-2"})
        if (auto text = to_utf8(family + order, bytes)) return std::move(*text);
    throw unknown_encoding(1, "UTF-16");
}

// Files that were joined or edited by several programs mix the two, so what is UTF-8 stays.
void add_windows_1252(std::string_view bytes, std::string& text) {
    static const std::array<std::string, 128> characters = [] {
        std::array<std::string, 128> table;
        for (unsigned byte = 0x80; byte <= 0xff; ++byte) {
            const auto known = to_utf8("windows-1252", std::string(1, static_cast<char>(byte)));
            const std::string latin_1{static_cast<char>(0xc0 | byte >> 6), static_cast<char>(byte & 0xbf)};
            table[byte - 0x80] = known && known != "\ufffd" ? *known : latin_1;
        }
        return table;
    }();
    while (!bytes.empty()) {
        const auto differs = [&](char byte) { return is_ascii_byte(byte) != is_ascii_byte(bytes.front()); };
        const std::string_view run = bytes.substr(0, std::find_if(bytes.begin(), bytes.end(), differs) - bytes.begin());
        if (is_utf8(run))
            text += run;
        else
            for (const char byte : run) text += characters[static_cast<unsigned char>(byte) - 0x80];
        bytes.remove_prefix(run.size());
    }
}

// Where the next property of that name starts, in an SGF file that is in lower case.
std::size_t find_property(std::string_view sgf, std::string_view name, std::size_t from) {
    for (std::size_t at = sgf.find(name, from); at != nowhere; at = sgf.find(name, at + 1)) {
        const std::size_t after = sgf.find_first_not_of(" \t\r\n", at + name.size());
        if (at > 0 && !is_letter(sgf[at - 1]) && after != nowhere && sgf[after] == '[') return at;
    }
    return nowhere;
}

// Each game names its own encoding. The second starts at the first `(;` that follows the first's end.
std::size_t size_of_first_game(std::string_view sgf) {
    const std::size_t first = sgf.find('(');
    int depth = 0;
    bool is_in_value = false;
    for (std::size_t at = first; at < sgf.size(); ++at) {
        if (is_in_value) {
            // In some encodings a character's second byte is that of a backslash or a bracket.
            const bool follows_lead_byte = !is_ascii_byte(sgf[at - 1]);
            if (sgf[at] == ']') is_in_value = false;
            if (sgf[at] == '\\' && !follows_lead_byte) ++at;
        } else if (sgf[at] == '[') {
            is_in_value = true;
        } else if (sgf[at] == '(' || sgf[at] == ')') {
            const std::string_view next = sgf.substr(at + 1, 100);
            const bool starts_game = sgf[at] == '(' && trim(next).starts_with(';');
            if (starts_game && depth == 0 && at > first) return at;
            depth = std::max(0, depth + (sgf[at] == '(' ? 1 : -1));
        }
    }
    return sgf.size();
}

std::string_view encoding_named_in(std::string_view game) {
    const std::size_t property = find_property(lower_case(game), "ca", 0);
    if (property == nowhere || game.find('(') > property) return "";
    game.remove_prefix(game.find('[', property) + 1);
    return trim(game.substr(0, std::min<std::size_t>(game.find(']'), 60)));
}

class Decoder {
public:
    Text decode(std::string_view bytes) {
        while (!bytes.empty()) {
            const std::size_t size = size_of_first_game(bytes);
            add_game(bytes.substr(0, size));
            bytes.remove_prefix(size);
        }
        return std::move(text_);
    }

private:
    void add_game(std::string_view game) {
        const std::string_view named = encoding_named_in(game);
        std::string name = lower_case(named);
        const bool is_in_seven_bits = name.find("2022") != nowhere;
        // An editor that saves a file as UTF-8 leaves its CA as it was.
        if (is_utf8(game) && !(is_in_seven_bits && is_ascii(game))) return void(text_.utf8 += game);
        const bool is_latin_1 =
            name.ends_with("8859-1") || name.ends_with("1252") || name == "latin1" || name == "latin-1";
        if (is_latin_1) return add_windows_1252(game, text_.utf8);
        if (name.empty() || name.starts_with("utf") || name.ends_with("ascii")) return assume(game, named);
        // The strict table has a yen sign for the backslash, which SGF needs.
        if (name.ends_with("jis") && (name.starts_with('s') || name == "x-sjis")) name = "windows-31j";
        // Chinese Windows writes its larger table under the old name.
        if (name == "gb2312") name = "gbk";
        if (name.starts_with("latin-")) name.erase(name.find('-'), 1);
        const auto converted = name.find('/') == nowhere ? to_utf8(name, game) : std::nullopt;
        const std::size_t fault = converted ? converted->find("\ufffd") : 0;
        if (fault == nowhere) return void(text_.utf8 += *converted);
        if (name.starts_with("latin")) return assume(game, named);
        if (!converted) throw unknown_encoding(line_after(text_.utf8.append(game.data(), named.data())), named);
        throw error_at(
            line_after(text_.utf8 + converted->substr(0, fault)),
            Problem("wrong-encoding", "this is not {'text'}, which CA names; correct that, or save the file as UTF-8",
                    {{"text", named}}));
    }

    void assume(std::string_view game, std::string_view named) {
        if (!text_.warning) {
            std::size_t sound = 0;
            for (std::size_t end = 0; end != nowhere && is_utf8(game.substr(sound, end - sound));
                 end = game.find_first_of("\r\n", end + 1))
                sound = end;
            const std::size_t fault = std::find_if_not(game.begin() + sound, game.end(), is_ascii_byte) - game.begin();
            const Problem cause = named.empty()
                                      ? Problem("encoding-assumed",
                                                "the file names no encoding and is not UTF-8, so it is read as "
                                                "Windows-1252; if a name looks wrong, save the file as UTF-8")
                                      : Problem("encoding-replaced",
                                                "this is not {'text'}, which CA names, so it is read as Windows-1252; "
                                                "if a name looks wrong, save the file as UTF-8",
                                                {{"text", named}});
            text_.warning = at_line(line_after(text_.utf8 + std::string(game.substr(0, fault))), cause);
        }
        add_windows_1252(game, text_.utf8);
    }

    Text text_;
};

}  // namespace

Text decode_text(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04"))
        throw InputError("archive", "this is a workbook or an archive, and not a text file; save the sheet as CSV");
    Text text;
    if (const auto order = utf16_order(bytes))
        text.utf8 = from_utf16(bytes, *order);
    else if (is_utf8(bytes) && bytes.find("\x1b$") == nowhere)
        text.utf8 = bytes;
    else
        text = Decoder().decode(bytes);
    if (const std::size_t zero = text.utf8.find('\0'); zero != nowhere)
        throw error_at(line_after(text.utf8.substr(0, zero)),
                       Problem("zero-byte", "a zero byte, so this is not a text file"));
    text.utf8 = with_plain_lines(std::move(text.utf8));
    return text;
}

}  // namespace cathedral::records
