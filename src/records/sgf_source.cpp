// Plays through each SGF tree, variations included.
#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "notation/arrangements.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/list_words.hpp"
#include "records/properties.hpp"
#include "records/sgf_syntax.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

bool is_move_property(const Property& property) { return property.name == "B" || property.name == "W"; }

bool sets_up(const RecordNode& node) {
    return node.has("PS") || node.has("AB") || node.has("AW") || node.has("AC") || node.has("AE");
}

void check_header(const RecordNode& root, bool has_legacy_bytes) {
    if (const std::string_view game = trim(root.get("GM")); root.has("GM") && lower_case(game) != "cathedral")
        throw InputError("this is a record of another game, " + (game == "1" ? "Go (GM[1])" : "GM " + quote(game)) +
                         ", and not of Cathedral");
    if (const std::string_view size = trim(root.get("SZ")); !size.empty() && size != "10" && size != "10:10")
        throw InputError("this is a record of another game: its board's size is " + quote(size) + ", not 10");
    if (parse_int(trim(root.get("FF"))).value_or(0) > 4)
        throw InputError("its version of SGF, " + quote(root.get("FF")) + ", is newer than FF[4]");
    const std::string encoding = lower_case(trim(root.get("CA")));
    const bool is_known = encoding.empty() || encoding.starts_with("utf") || encoding.ends_with("8859-1") ||
                          encoding.ends_with("1252") || encoding.starts_with("latin") || encoding.ends_with("ascii");
    if (has_legacy_bytes && !is_known)
        throw InputError("its encoding, " + quote(root.get("CA")) + ", can't be read; save it as UTF-8");
}

std::vector<Piece> pieces_in(const RecordNode& node) {
    std::vector<Piece> pieces;
    for (const auto& [name, values] : node.properties) {
        const std::string owner = name == "AB" ? "dark:" : name == "AW" ? "light:" : name == "AC" ? "neutral:" : "";
        if (owner.empty()) continue;
        for (const std::string& squares : values) {
            if (pieces.size() > 2 * buildings_per_player) throw InputError("there are more pieces than the box holds");
            pieces.push_back(parse_piece(owner + squares));
        }
    }
    return pieces;
}

Position set_up_position(const RecordNode& node, const Rules& rules, Colour mover) {
    if (node.has("PS")) return parse_position(rules, trim(node.get("PS")));
    if (node.has("AE")) throw InputError("AE has nothing to remove: a round is set up once, on an empty board");
    const Arranged arranged = arrange(rules, pieces_in(node), mover);
    if (!arranged.objection) return arranged.position;
    std::string reason = explain(*arranged.objection);
    if (reason.ends_with('.')) reason.pop_back();
    throw InputError("the position that is set up is impossible. " + reason);
}

class TreeJudge {
public:
    explicit TreeJudge(ParsedTree parsed) : tree_(std::move(parsed.tree)), lines_(std::move(parsed.lines)) {}

    ReadRound judge(const RecordDefaults& defaults, bool has_legacy_bytes) {
        const Position start = find_start(defaults, has_legacy_bytes);
        follow(0, start, 0);
        Round round(start);
        for (const std::size_t index : tree_.main_line())
            if (const auto& turn = tree_.nodes[index].turn) round.play(*turn);
        write_header(tree_.root(), start.rules());
        if (round.turns().empty() && !has_mover_) tree_.root().set("PL", letter_of(start.mover()));
        return {std::move(round), std::move(tree_)};
    }

private:
    Position find_start(const RecordDefaults& defaults, bool has_legacy_bytes) {
        std::size_t at_fault = 0;
        try {
            check_header(tree_.root(), has_legacy_bytes);
            lift_rules();
            const std::string_view named = trim(tree_.root().get("RU"));
            const Rules rules = named.empty() ? defaults.rules : parse_rules(named);
            std::optional<Colour> mover;
            for (const std::size_t index : tree_.main_line()) {
                const RecordNode& node = tree_.nodes[at_fault = index];
                if (sets_up(node) && !set_up_node_) set_up_node_ = index;
                if (node.has("PL")) mover = parse_colour(trim(node.get("PL")));
                if (node.has("B") || node.has("W")) {
                    if (!mover || !set_up_node_) mover = node.has("B") ? dark : light;
                    break;
                }
            }
            has_mover_ = mover || set_up_node_;
            at_fault = set_up_node_.value_or(0);
            if (set_up_node_) return set_up_position(tree_.nodes[at_fault], rules, mover.value_or(dark));
            return mover ? start_with_mover(rules, *mover) : Position(rules, defaults.first_mover);
        } catch (const InputError& error) {
            throw error_at(lines_[at_fault], error.what());
        }
    }

    // SGF lets a later node say them.
    void lift_rules() {
        if (tree_.root().has("RU")) return;
        for (const std::size_t index : tree_.main_line()) {
            RecordNode& node = tree_.nodes[index];
            if (!node.has("RU")) continue;
            tree_.root().set("RU", std::string(node.get("RU")));
            return node.erase("RU");
        }
    }

    // Recurses only where the tree branches, so the limit on nesting bounds the depth.
    void follow(std::size_t index, Position position, std::size_t moves) {
        while (true) {
            RecordNode& node = tree_.nodes[index];
            if (sets_up(node) && index != set_up_node_)
                throw error_at(lines_[index], "a position can be set up only once, before the first move");
            play(node, position, moves, lines_[index]);
            if (node.children.size() != 1) break;
            index = node.children.front();
        }
        for (const std::size_t child : tree_.nodes[index].children) follow(child, position, moves);
    }

    static void play(RecordNode& node, Position& position, std::size_t& moves, std::size_t line) {
        const auto move = std::find_if(node.properties.begin(), node.properties.end(), is_move_property);
        if (move == node.properties.end()) {
            for (const char* name : {"D", "L"})
                if (mentions_square(node.get(name)))
                    throw error_at(line, moves + 1, node.get(name), "in SGF, Dark's moves are B and Light's are W");
            return;
        }
        std::string& text = move->values.front();
        try {
            if (move->values.size() > 1 || std::any_of(move + 1, node.properties.end(), is_move_property))
                throw InputError("a node holds one move, so a semicolon is missing after it");
            const Colour colour = move->name == "B" ? dark : light;
            std::string unwrapped = text;
            std::erase(unwrapped, '\n');
            const std::string squares = with_plain_spaces(unwrapped);
            if (trim(squares).empty() || lower_case(trim(squares)) == "pass") {
                require_skipped(position, colour);
                node.properties.erase(move);
                return;
            }
            require_mover(position, colour);
            node.turn = parse_turn(position, squares);
        } catch (const InputError& error) {
            throw error_at(line, moves + 1, text, error.what());
        }
        text = to_string(*node.turn);
        position.play(*node.turn);
        ++moves;
    }

    GameTree tree_;
    std::vector<std::size_t> lines_;
    std::optional<std::size_t> set_up_node_;
    bool has_mover_ = false;
};

class SgfSource : public RoundSource {
public:
    SgfSource(std::string_view text, const Rules& rules, bool has_legacy_bytes)
        : parser_(text), rules_(rules), has_legacy_bytes_(has_legacy_bytes) {}

    std::optional<ReadRound> next(Colour first_mover) override {
        std::optional<ParsedTree> parsed = parser_.next();
        if (!parsed) return std::nullopt;
        return TreeJudge(std::move(*parsed)).judge({rules_, first_mover}, has_legacy_bytes_);
    }

    bool has_kept_all_text() const override { return !parser_.has_skipped_text(); }

private:
    SgfParser parser_;
    Rules rules_;
    bool has_legacy_bytes_;
};

}  // namespace

std::unique_ptr<RoundSource> sgf_source(std::string_view text, const Rules& rules, bool has_legacy_bytes) {
    return std::make_unique<SgfSource>(text, rules, has_legacy_bytes);
}

}  // namespace cathedral::records
