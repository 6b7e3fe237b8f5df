// Plays through each SGF tree, variations included.
#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "notation/arrangements.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/properties.hpp"
#include "records/prose.hpp"
#include "records/sgf_syntax.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

bool is_move_property(const Property& property) { return property.name == "B" || property.name == "W"; }

bool sets_up(const RecordNode& node) {
    return node.has("PS") || node.has("AB") || node.has("AW") || node.has("AC") || node.has("AE");
}

// Whether a property that SGF doesn't have holds a move that could be played here, as `WW[j1]` and `2[j1]` do.
bool hides_move(const Property& property, const Position& position) {
    constexpr std::string_view with_text_or_squares =
        " AB AC AN AW BT C CP CR DD EV GC GN MA N ON PB PC PW RO SL SO SQ TB TR TW US VW WT ";
    if (property.name == "D" || property.name == "L") return mentions_square(property.values.front());
    if (with_text_or_squares.find(" " + property.name + " ") != std::string_view::npos) return false;
    const std::optional<Move> move = move_on(lower_case(property.values.front().substr(0, max_move_length)));
    return move && !position.is_over() && position.is_legal(*move);
}

void check_header(const RecordNode& root) {
    const std::string_view game = trim(root.get("GM"));
    if (game == "1")
        throw InputError("record-of-go", "this is a record of another game, Go (GM[1]), and not of Cathedral");
    if (root.has("GM") && lower_case(game) != "cathedral")
        throw InputError("other-game", "this is a record of another game, GM {'text'}, and not of Cathedral",
                         {{"text", game}});
    if (const std::string_view size = trim(root.get("SZ")); !size.empty() && size != "10" && size != "10:10")
        throw InputError("other-board", "this is a record of another game: its board's size is {'text'}, not 10",
                         {{"text", size}});
    if (parse_int(trim(root.get("FF"))).value_or(0) > 4)
        throw InputError("sgf-too-new", "its version of SGF, {'text'}, is newer than FF[4]",
                         {{"text", root.get("FF")}});
}

std::vector<Piece> pieces_in(const RecordNode& node) {
    std::vector<Piece> pieces;
    for (const auto& [name, values] : node.properties) {
        const std::string owner = name == "AB" ? "dark:" : name == "AW" ? "light:" : name == "AC" ? "neutral:" : "";
        if (owner.empty()) continue;
        for (const std::string& squares : values) {
            if (pieces.size() > 2 * buildings_per_player)
                throw InputError("too-many-pieces", "there are more pieces than the box holds");
            pieces.push_back(parse_piece(owner + squares));
        }
    }
    return pieces;
}

Position set_up_position(const RecordNode& node, const Rules& rules, Colour mover) {
    if (node.has("PS")) return parse_position(rules, trim(node.get("PS")));
    if (node.has("AE"))
        throw InputError("nothing-to-remove", "AE has nothing to remove: a round is set up once, on an empty board");
    const Arranged arranged = arrange(rules, pieces_in(node), mover);
    if (!arranged.objection) return arranged.position;
    throw InputError("impossible-setup", "the position that is set up is impossible. {cause}",
                     {{"cause", problem_of(*arranged.objection)}});
}

// An empty root with variations, which may be whole games that have nothing to do with each other.
bool is_bundle(const GameTree& tree) { return tree.root().properties.empty() && tree.root().children.size() > 1; }

class TreeJudge {
public:
    explicit TreeJudge(ParsedTree parsed)
        : tree_(std::move(parsed.tree)), lines_(std::move(parsed.lines)), is_bundle_(is_bundle(tree_)) {}

    ReadRound judge(const RecordDefaults& defaults) {
        const Position start = find_start(defaults);
        follow(0, start, 0);
        Round round(start);
        for (const std::size_t index : tree_.main_line())
            if (const auto& turn = tree_.nodes[index].turn) round.play(*turn);
        write_header(tree_.root(), start.rules());
        if (round.turns().empty() && !has_mover_) tree_.root().set("PL", letter_of(start.mover()));
        const auto result_node_index = static_cast<std::size_t>(&result_node(tree_) - tree_.nodes.data());
        std::string result(tree_.info("RE"));
        tree_.nodes.shrink_to_fit();
        return {.round = std::move(round),
                .tree = std::move(tree_),
                .result = std::move(result),
                .line = lines_[result_node_index]};
    }

private:
    Position find_start(const RecordDefaults& defaults) {
        std::size_t at_fault = 0;
        try {
            // Some programs put an empty node above the root.
            check_header(tree_.root());
            if (tree_.root().properties.empty())
                for (const std::size_t child : tree_.root().children) check_header(tree_.nodes[at_fault = child]);
            at_fault = 0;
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
            throw error_at(lines_[at_fault], error.problem());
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
                throw error_at(lines_[index],
                               Problem("second-setup", "a position can be set up only once, before the first move"));
            if (is_bundle_ && node.has("RU") && parse_rules(node.get("RU")) != position.rules())
                throw error_at(lines_[index], Problem("mixed-rules", "the variations of one game have the same rules"));
            play(node, position, moves, lines_[index]);
            if (node.children.size() != 1) break;
            index = node.children.front();
        }
        for (const std::size_t child : tree_.nodes[index].children) follow(child, position, moves);
    }

    static void play(RecordNode& node, Position& position, std::size_t& moves, std::size_t line) {
        const auto move = std::find_if(node.properties.begin(), node.properties.end(), is_move_property);
        if (move == node.properties.end()) {
            for (const Property& property : node.properties)
                if (!property.values.empty() && hides_move(property, position))
                    throw error_at(line, moves + 1, property.values.front(),
                                   Problem("colour-letters", "in SGF, Dark's moves are B and Light's are W"));
            return;
        }
        std::string& text = move->values.front();
        try {
            if (move->values.size() > 1 || std::any_of(move + 1, node.properties.end(), is_move_property))
                throw InputError("semicolon-missing", "a node holds one move, so a semicolon is missing after it");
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
            node.turn = read_turn(position, squares);
        } catch (const InputError& error) {
            throw error_at(line, moves + 1, text, error.problem());
        }
        text = to_string(*node.turn);
        position.play(*node.turn);
        ++moves;
    }

    GameTree tree_;
    std::vector<std::size_t> lines_;
    bool is_bundle_;
    std::optional<std::size_t> set_up_node_;
    bool has_mover_ = false;
};

class SgfSource : public RoundSource {
public:
    SgfSource(std::string_view text, const Rules& rules) : parser_(text), rules_(rules) {}

    std::optional<ReadRound> next(Colour first_mover, Notes& notes) override {
        const SgfParser before = parser_;
        std::optional<ParsedTree> parsed = parser_.next(notes);
        if (!parsed) return std::nullopt;
        const bool may_be_games = is_bundle(parsed->tree) && !has_split_bundle_;
        try {
            return TreeJudge(std::move(*parsed)).judge({rules_, first_mover});
        } catch (const InputError&) {
            if (!may_be_games) throw;
        }
        parser_ = before;
        parser_.enter_next_tree();
        has_split_bundle_ = true;
        return next(first_mover, notes);
    }

private:
    SgfParser parser_;
    Rules rules_;
    bool has_split_bundle_ = false;  // once is enough, or bundles in bundles would be read over and over
};

}  // namespace

std::unique_ptr<RoundSource> sgf_source(std::string_view text, const Rules& rules) {
    return std::make_unique<SgfSource>(text, rules);
}

}  // namespace cathedral::records
