#include "display/svg_picture.hpp"

#include <array>
#include <sstream>

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "text/reasons.hpp"

namespace cathedral {

namespace {

constexpr int cell_size = 48;
constexpr int board_span = board_size * cell_size;
constexpr int picture_border = 44;
constexpr int caption_height = 30;

struct Paint {
    const char* edge;
    const char* roof;
    const char* ridge;
};

constexpr std::array<Paint, 2> wood_paints{{{"#24140b", "#5f3a21", "#9a6a43"}, {"#7d5a26", "#f6dfa8", "#c69a52"}}};
constexpr Paint stone_paint{"#39434a", "#98a3ab", "#e1e6e9"};

int x_of(Square square) { return point_of(square).column * cell_size + cell_size / 2; }

int y_of(Square square) { return (board_size - 1 - point_of(square).row) * cell_size + cell_size / 2; }

// Joins the middles of neighbouring squares. With a wide, square pen it fills them.
std::string spine_of(Bitboard squares) {
    std::ostringstream path;
    for_each_square(squares, [&](Square square) {
        const auto from = "M" + std::to_string(x_of(square)) + " " + std::to_string(y_of(square));
        if (contains(squares, square + 1)) path << from << 'h' << cell_size;
        if (contains(squares, square + row_stride)) path << from << "v-" << cell_size;
        if (!more_than_one(squares)) path << from << "h.01";
    });
    return path.str();
}

void stroke(std::ostream& svg, const std::string& path, const char* colour, int width) {
    svg << R"(<path d=")" << path << R"(" stroke=")" << colour << R"(" stroke-width=")" << width << R"("/>)";
}

void draw_city(std::ostream& svg) {
    const std::string wall = "M-9-9H489V489H-9Z";
    svg << R"(<rect width="480" height="480" fill="#d3c9ad"/><g fill="none">)";
    std::ostringstream grid;
    for (int line = cell_size; line < board_span; line += cell_size)
        grid << 'M' << line << " 0v480M0 " << line << "h480";
    stroke(svg, grid.str(), "#b5aa8b", 1);
    stroke(svg, wall, "#7b7a70", 18);
    svg << R"(<g stroke-dasharray="12">)";
    stroke(svg, "M-15-15H495V495H-15Z", "#55554e", 6);
    svg << "</g></g>\n";
    for (const int x : {-12, board_span + 12})
        for (const int y : {-12, board_span + 12})
            svg << R"(<circle cx=")" << x << R"(" cy=")" << y
                << R"(" r="14" fill="#8d8c81" stroke="#55554e" stroke-width="4"/>)";
    for (int index = 0; index < board_size; ++index) {
        const int middle = index * cell_size + cell_size / 2;
        svg << R"(<text x=")" << middle << R"(" y="515">)" << static_cast<char>('a' + index) << "</text>"
            << R"(<text x="-31" y=")" << middle + 5 << R"(">)" << board_size - index << "</text>\n";
    }
}

// A diamond for Dark and a ring for Light, so that colour alone never tells them apart.
void draw_territory(std::ostream& svg, Bitboard squares, Colour colour) {
    for_each_square(squares, [&](Square square) {
        svg << R"(<g transform="translate()" << x_of(square) << ' ' << y_of(square) << ")\">"
            << R"(<path d="M-23.5-23.5h47v47h-47z" fill=")" << (colour == dark ? "#ab9272" : "#f3ecd6") << R"("/>)"
            << (colour == dark ? R"(<path d="M0-7 7 0 0 7-7 0z" fill="#4a2c18"/>)"
                               : R"(<circle r="6" fill="none" stroke="#a37a33" stroke-width="2.5"/>)")
            << "</g>\n";
    });
}

void draw_piece(std::ostream& svg, const Piece& piece, bool is_last, bool is_spared) {
    const Paint& paint = piece.owner ? wood_paints[*piece.owner] : stone_paint;
    const std::string spine = spine_of(piece.move.squares());
    svg << R"(<g fill="none" stroke-linecap="square"><title>)" << describe(piece) << " on " << to_string(piece.move)
        << "</title>";
    if (is_last) stroke(svg, spine, "#1f7ad1", cell_size + 2);
    stroke(svg, spine, paint.edge, cell_size - 5);
    stroke(svg, spine, paint.roof, cell_size - 9);
    const int x = x_of(piece.move.anchor());
    const int y = y_of(piece.move.anchor());
    if (piece.move.kind() == Kind::square)
        svg << R"(<rect x=")" << x << R"(" y=")" << y - cell_size << R"(" width="48" height="48" fill=")" << paint.roof
            << R"("/>)";
    stroke(svg, spine, paint.ridge, piece.move.size() == 1 ? 9 : 4);
    if (is_spared)
        svg << R"(<circle cx=")" << x << R"(" cy=")" << y << R"(" r="11" fill="#b3261e"/><text x=")" << x << R"(" y=")"
            << y + 5 << R"(" fill="#fff" font-weight="bold">!</text>)";
    svg << "</g>\n";
}

std::string caption_for(const Position& position) {
    return (position.is_over() ? "The round is over" : title_of(position.mover()) + " to move") +
           ". Left unbuilt: Dark " + std::to_string(position.score(dark)) + ", Light " +
           std::to_string(position.score(light)) + ".";
}

}  // namespace

std::string to_svg(const Position& position, Bitboard last_move) {
    constexpr int width = board_span + 2 * picture_border;
    constexpr int height = width + caption_height;
    std::ostringstream svg;
    svg << R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")" << width << R"(" height=")" << height
        << R"(" viewBox="0 0 )" << width << ' ' << height
        << R"(" font-family="Georgia, serif" font-size="15" text-anchor="middle" fill="#3b352b">)"
        << "\n<title>Cathedral. " << caption_for(position) << "</title>\n<desc>" << to_string(position.rules()) << ' '
        << to_position_string(position) << "</desc>\n"
        << R"(<rect width="100%" height="100%" fill="#faf6ec"/><g transform="translate()" << picture_border << ' '
        << picture_border - 8 << ")\">\n";
    draw_city(svg);
    for (const Colour colour : both_colours) draw_territory(svg, position.territory(colour), colour);
    for (const Piece& piece : position.pieces())
        draw_piece(svg, piece, piece.move.squares() == last_move, (piece.move.squares() & position.spared()) != 0);
    svg << R"(<text x="240" y="546" font-size="18">)" << caption_for(position) << "</text>\n</g></svg>\n";
    return svg.str();
}

}  // namespace cathedral
