#include "server/players/accents.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace cathedral::server {

namespace {

// Each of `whole` is the letter at the same place in `bases`, with the mark. From Unicode's canonical decompositions.
struct Accented {
    char32_t mark;
    std::u32string_view whole;
    std::u32string_view bases;
};

constexpr auto accented_letters = std::to_array<Accented>({
    {0x300, U"àèìòùǜǹѐѝḕṑẁầằềồờừỳ", U"aeiouünеиēōwâăêôơưy"},
    {0x301, U"áéíóúýćĺńŕśźǘǵǻǽǿΐάέ", U"aeiouyclnrszügåæøϊαε"},
    {0x301, U"ήίΰόύώѓќḉḗḯḱḿṍṓṕṹẃấắ", U"ηιϋουωгкçēïkmõōpũwâă"},
    {0x301, U"ếốớứ", U"êôơư"},
    {0x302, U"âêîôûĉĝĥĵŝŵŷẑậệộ", U"aeioucghjswyzạẹọ"},
    {0x303, U"ãñõĩũṽẫẵẽễỗỡữỹ", U"anoiuvâăeêôơưy"},
    {0x304, U"āēīōūǖǟǡǣǭȫȭȱȳӣӯḡḹṝ", U"aeiouüäȧæǫöõȯyиуgḷṛ"},
    {0x306, U"ăĕğĭŏŭйўӂӑӗḝặ", U"aegiouиужаеȩạ"},
    {0x307, U"ċėġżȧȯḃḋḟḣṁṅṗṙṡṥṧṩṫẇ", U"cegzaobdfhmnprsśšṣtw"},
    {0x307, U"ẋẏ", U"xy"},
    {0x308, U"äëïöüÿϊϋёїӓӛӝӟӥӧӫӭӱӵ", U"aeiouyιυеіаәжзиоөэуч"},
    {0x308, U"ӹḧṏṻẅẍẗ", U"ыhõūwxt"},
    {0x309, U"ảẩẳẻểỉỏổởủửỷ", U"aâăeêioôơuưy"},
    {0x30A, U"åůẘẙ", U"auwy"},
    {0x30B, U"őűӳ", U"ouу"},
    {0x30C, U"čďěľňřšťžǎǐǒǔǚǧǩǯǰȟ", U"cdelnrstzaiouügkʒjh"},
    {0x30F, U"ȁȅȉȍȑȕѷ", U"aeioruѵ"},
    {0x311, U"ȃȇȋȏȓȗ", U"aeioru"},
    {0x31B, U"ơư", U"ou"},
    {0x323, U"ḅḍḥḳḷṃṇṛṣṭṿẉẓạẹịọợụự", U"bdhklmnrstvwzaeioơuư"},
    {0x323, U"ỵ", U"y"},
    {0x324, U"ṳ", U"u"},
    {0x325, U"ḁ", U"a"},
    {0x326, U"șț", U"st"},
    {0x327, U"çģķļņŗşţȩḑḩ", U"cgklnrstedh"},
    {0x328, U"ąęįųǫ", U"aeiuo"},
    {0x32D, U"ḓḙḽṋṱṷ", U"delntu"},
    {0x32E, U"ḫ", U"h"},
    {0x330, U"ḛḭṵ", U"eiu"},
    {0x331, U"ḇḏḵḻṉṟṯẕẖ", U"bdklnrtzh"},
    {0x3099, U"がぎぐげござじずぜぞだぢづでどばびぶべぼ", U"かきくけこさしすせそたちつてとはひふへほ"},
    {0x3099, U"ゔガギグゲゴザジズゼゾダヂヅデドバビブベ", U"うカキクケコサシスセソタチツテトハヒフヘ"},
    {0x3099, U"ボヴヷヸヹヺ", U"ホウワヰヱヲ"},
    {0x309A, U"ぱぴぷぺぽパピプペポ", U"はひふへほハヒフヘホ"},
});
static_assert(std::all_of(accented_letters.begin(), accented_letters.end(),
                          [](const Accented& row) { return row.whole.size() == row.bases.size(); }));

// The letter itself if it has no parts.
std::u32string parts_of_letter(char32_t letter) {
    if (letter >= 0xAC00 && letter <= 0xD7A3) {
        const char32_t syllable = letter - 0xAC00;
        std::u32string parts{0x1100 + syllable / (21 * 28), 0x1161 + syllable / 28 % 21};
        if (syllable % 28 != 0) parts += static_cast<char32_t>(0x11A7 + syllable % 28);
        return parts;
    }
    for (const auto& [mark, whole, bases] : accented_letters)
        if (const std::size_t index = whole.find(letter); index != std::u32string_view::npos)
            return parts_of_letter(bases[index]) + mark;
    return {letter};
}

bool is_accent(char32_t letter) { return letter >= 0x300 && letter <= 0x36F; }

}  // namespace

std::u32string decomposed(std::u32string_view letters) {
    std::u32string parts;
    for (const char32_t letter : letters) parts += parts_of_letter(letter);
    for (auto first = parts.begin(); first != parts.end();) {
        const auto last = std::find_if_not(first, parts.end(), is_accent);
        std::sort(first, last);
        first = std::find_if(last, parts.end(), is_accent);
    }
    return parts;
}

}  // namespace cathedral::server
