#include "notation/sgf.hpp"

#include <cstdlib>

#include "notation/moves.hpp"

namespace cathedral {

namespace {

std::string letter_of(Colour colour) { return colour == dark ? "B" : "W"; }

std::string property(const std::string& name, std::string_view value) {
    std::string text = name + "[";
    for (const char letter : value) {
        if (letter == ']' || letter == '\\') text += '\\';
        text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return text + "]";
}

std::string result_of(const Match& match, const Round& round, const RecordDetails& details) {
    if (&round == &match.round()) {
        if (const auto& forfeit = details.forfeit)
            return property("RE", letter_of(opponent(forfeit->loser)) + "+F") + property("GC", forfeit->reason);
        if (const auto loser = match.resigned()) return property("RE", letter_of(opponent(*loser)) + "+R");
    }
    if (!round.position().is_over()) return "";
    const int margin = round.position().margin(dark);
    if (margin == 0) return property("RE", "0");
    return property("RE", letter_of(margin > 0 ? dark : light) + "+" + std::to_string(std::abs(margin)));
}

}  // namespace

std::string to_sgf(const Match& match, const RecordDetails& details) {
    std::string text;
    for (const Round& round : match.rounds()) {
        text += "(;FF[4]GM[Cathedral]CA[UTF-8]" + property("RU", to_string(match.rules()));
        for (const Colour colour : both_colours) text += property("P" + letter_of(colour), details.players[colour]);
        text += result_of(match, round, details);
        for (std::size_t index = 0; index < round.turns().size(); ++index) {
            const Position& before = round.position_before(index);
            text += ";" + property(letter_of(before.mover()), to_string(round.turns()[index]));
        }
        text += ")\n";
    }
    return text;
}

}  // namespace cathedral
