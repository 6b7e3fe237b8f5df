// Reads the web app's links, which docs/reference/links.md describes.
#include <algorithm>
#include <charconv>
#include <utility>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/encoding.hpp"
#include "records/properties.hpp"
#include "records/prose.hpp"
#include "records/round_builder.hpp"

namespace cathedral::records {

namespace {

constexpr std::size_t max_link_bytes = 100'000;

std::size_t find_link(std::string_view line) {
    for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1))
        for (const std::string_view screen : {"#analysis?", "#review?", "#openings?", "#editor?"})
            if (line.substr(at).starts_with(screen)) return at;
    return std::string_view::npos;
}

// From its `#` on, and without the punctuation of the sentence around it.
std::string_view take_link(std::string_view& line) {
    line.remove_prefix(find_link(line));
    std::string_view link = line.substr(0, line.find_first_of(" \t<>\"]`"));
    line.remove_prefix(link.size());
    auto unopened = std::count(link.begin(), link.end(), ')') - std::count(link.begin(), link.end(), '(');
    // At the end of a line, a comma may be where the link was broken.
    const std::string_view marks = line.empty() ? ".!?:'*" : ".!?:'*,;";
    while (marks.find(link.back()) != std::string_view::npos || (link.ends_with(')') && unopened-- > 0))
        link.remove_suffix(1);
    return link;
}

std::string without_escapes(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = text[at] == '+' ? ' ' : text[at];
        if (byte == '%') {
            const std::string_view digits = text.substr(at + 1, 2);
            if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr != digits.data() + 2)
                throw InputError("link-damaged", "{'text'} is damaged, so the link may be cut off",
                                 {{"text", text.substr(at)}});
            at += 2;
        }
        bytes += static_cast<char>(byte < ' ' ? ' ' : byte);
    }
    return decode_text(" " + bytes).utf8.substr(1);
}

// Its parts, as the properties of a node.
RecordNode parts_of(std::string_view link) {
    if (link.size() > max_link_bytes)
        throw InputError("link-too-long", "a link has at most {max} characters", {{"max", max_link_bytes}});
    RecordNode parts;
    for (std::string_view part : split(link.substr(std::min(link.find('?'), link.size() - 1) + 1), '&')) {
        if (part.starts_with("amp;")) part.remove_prefix(4);
        const std::string_view name = part.substr(0, part.find('='));
        if (parts.has(name) || parts.properties.size() > 50)
            throw InputError("link-part-twice", "the link gives {'text'} twice, or has too many parts",
                             {{"text", name}});
        parts.set(name, without_escapes(part.substr(std::min(name.size() + 1, part.size()))));
    }
    if (!parts.has("v")) throw InputError("link-unversioned", "the link has no version (v=1), so it may be cut off");
    if (parts.get("v") != "1")
        throw InputError("link-version", "the link's version, {'text'}, is not known to this one of Cathedral",
                         {{"text", parts.get("v")}});
    if (parts.has("pieces"))
        throw InputError("link-impossible", "the link holds a position that is impossible; mend it in the editor");
    return parts;
}

std::optional<Result> early_result_among(const RecordNode& parts) {
    const auto refusal = [&](const std::string& name) {
        return InputError("link-ending", "the link can't end with {'text'}",
                          {{"text", name + "=" + std::string(parts.get(name))}});
    };
    if (parts.has("draw")) {
        if (parts.get("draw") != name_of(Ending::agreed) || parts.has("resigned")) throw refusal("draw");
        return Result{Ending::agreed};
    }
    if (!parts.has("resigned")) return std::nullopt;
    const std::optional<Ending> ending = parts.has("by") ? ending_named(parts.get("by")) : Ending::resigned;
    if (!ending || !is_a_loss(*ending)) throw refusal("by");
    return Result::lost_by(parse_colour(parts.get("resigned")), *ending);
}

class LinkSource : public RoundSource {
public:
    explicit LinkSource(std::string_view text) : lines_(text), rest_(lines_.line()) {}

    std::optional<ReadRound> next(Colour first_mover, Notes& notes) override {
        if (played_ == rounds_.size() && !open_next_link(notes)) return std::nullopt;
        RoundBuilder builder(played_ == 0 ? start_ : Position(start_.rules(), first_mover), names_);
        play_all(builder, rounds_[played_++]);
        try {
            if (played_ < rounds_.size() && (!builder.position().is_over() || played_ == start_.rules().rounds))
                throw InputError("round-not-followed", "round {round} can't be followed by another",
                                 {{"round", played_}});
            if (const auto early = early_result_among(parts_); early && played_ == rounds_.size())
                write_early_result(builder.root(), *early);
            ReadRound read = std::move(builder).finish();
            read.starts_match = played_ == 1;
            return read;
        } catch (const InputError& error) {
            throw error_at(lines_.number(), error.problem());
        }
    }

private:
    bool open_next_link(Notes& notes) {
        for (; !lines_.at_end(); lines_.advance(), rest_ = lines_.line()) {
            if (!rest_.empty()) notes.skip(lines_.number());
            while (has_link(rest_)) {
                // Markdown may give a link as its own text too.
                const std::string_view link = take_link(rest_);
                last_link_line_ = lines_.number();
                if (std::exchange(last_link_, link) == link) continue;
                open(link);
                return true;
            }
            const std::string_view first_word = rest_.substr(0, rest_.find(' '));
            const bool is_tail = last_link_line_ > 0 && last_link_line_ + 1 == lines_.number() &&
                                 (mentions_square(first_word) || parse_int(rest_) ||
                                  first_word.find_first_of("&=+") != std::string_view::npos);
            if (is_tail)
                throw error_at(
                    lines_.number(),
                    Problem("link-broken", "{'text'} seems to be the rest of the link above; put it on one line",
                            {{"text", rest_}}));
            if (squares_in_move_line(rest_) > 0)
                throw error_at(lines_.number(), Problem("move-beside-link",
                                                        "{'text'} looks like a move, which can't stand beside a link",
                                                        {{"text", rest_}}));
            if (last_link_line_ > 0 && count_squares(rest_) > 0) notes.warn(lines_.number(), taken_for_text(rest_));
        }
        return false;
    }

    void open(std::string_view link) {
        try {
            parts_ = parts_of(link);
            const Rules rules = parts_.has("rules") ? parse_rules(parts_.get("rules")) : Rules();
            start_ = parts_.has("from")
                         ? parse_position(rules, parts_.get("from"))
                         : Position(rules, parts_.has("first") ? parse_colour(parts_.get("first")) : dark);
        } catch (const InputError& error) {
            throw error_at(lines_.number(), error.problem());
        }
        names_ = {};
        for (const auto& [part, property] : {std::pair("dark", "PB"), {"light", "PW"}, {"date", "DT"}})
            if (!parts_.get(part).empty()) names_.set(property, std::string(parts_.get(part)));
        rounds_ = split(parts_.get("moves"), ';');
        played_ = 0;
    }

    void play_all(RoundBuilder& builder, std::string_view moves) const {
        for (; !moves.empty(); moves = trim(moves)) {
            const std::string_view word = moves.substr(0, std::max<std::size_t>(moves.find_first_of(" ()"), 1));
            moves.remove_prefix(word.size());
            try {
                if (word == "(")
                    builder.open_variation();
                else if (word == ")")
                    builder.close_variation();
                else
                    builder.play(parse_turn(builder.position(), word));
            } catch (const InputError& error) {
                throw error_at(lines_.number(), builder.moves() + 1, word, error.problem());
            }
        }
    }

    LineCursor lines_;
    std::string_view rest_;  // of the line
    std::string_view last_link_;
    std::size_t last_link_line_ = 0;
    RecordNode parts_;
    RecordNode names_;
    Position start_;
    std::vector<std::string_view> rounds_;
    std::size_t played_ = 0;
};

}  // namespace

bool has_link(std::string_view line) { return find_link(line) != std::string_view::npos; }

std::unique_ptr<RoundSource> link_source(std::string_view text) { return std::make_unique<LinkSource>(text); }

}  // namespace cathedral::records
