#include "cli/terminal/board_view.hpp"

#include <array>

#include "cli/terminal/palette.hpp"
#include "rules/square_names.hpp"

namespace cathedral::cli {

namespace {

// A square is three characters wide and one line high, with a seam of one character or line all round it.
constexpr int square_width = 4;
constexpr int square_height = 2;
constexpr int city_width = board_size * square_width + 1;
constexpr int city_height = board_size * square_height + 1;
constexpr int label_width = 3;

// How one square looks.
struct Tile {
    Bitboard piece = 0;  // every square of the piece that stands here
    Ink ink{palette::faint_text, palette::open_ground};
    std::string letters = " . ";  // all that there is to see without pixels
    std::string label;            // written over the pixels
};

Tile piece_tile(const Piece& piece, const Position& position, const Marks& marks) {
    const Bitboard squares = piece.move.squares();
    const char letter = piece.owner ? "DL"[*piece.owner] : 'C';
    const Tint text = piece.owner == dark ? palette::bright_text : palette::dark_text;
    Tile tile{squares, {text, palette::of_piece(piece.owner)}, {' ', letter, ' '}, "   "};
    const auto mark = [&](char sign) { tile.letters[2] = tile.label[1] = sign; };
    if (squares == marks.last_move) mark('*');
    if ((squares & position.spared()) != 0) mark('!');
    if ((squares & marks.pending) != 0) mark('x');
    return tile;
}

Tile vacant_tile(Square square, const Position& position, const Marks& marks) {
    Tile tile{.label = (square_name(square) + " ").substr(0, 3)};
    for (const Colour colour : both_colours) {
        if (!contains(position.territory(colour), square)) continue;
        tile.ink = {colour == dark ? palette::bright_text : palette::dark_text, palette::of_territory(colour)};
        tile.letters[1] = "dl"[colour];
    }
    if (contains(marks.ghost, square)) return {marks.ghost, {palette::dark_text, palette::ghost}, "???", tile.label};
    if (contains(marks.pending, square)) return {0, {palette::ghost, tile.ink.ground}, " + ", " + "};
    return tile;
}

// Tiles by column and by row from the top, as the screen counts.
class Tiles {
public:
    Tiles(const Position& position, const Marks& marks) {
        for_each_square(position.vacant(), [&](Square s) { tiles_[s] = vacant_tile(s, position, marks); });
        for (const Piece& piece : position.pieces())
            for_each_square(piece.move.squares(), [&](Square s) { tiles_[s] = piece_tile(piece, position, marks); });
    }

    // Null beyond the wall.
    const Tile* at(int column, int line) const {
        const Point point{column, board_size - 1 - line};
        return on_board(point) ? &tiles_[square_at(point)] : nullptr;
    }

private:
    std::array<Tile, square_limit> tiles_;
};

// The tiles that meet at a place in the picture: one within a square, two on a seam, four at a corner.
class Meeting {
public:
    // x and y count in units of which a square and its seam have `width` and `height`.
    Meeting(const Tiles& tiles, int x, int y, int width, int height)
        : on_upright_seam(x % width == 0), on_level_seam(y % height == 0) {
        const int left = x / width - (on_upright_seam ? 1 : 0);
        const int top = y / height - (on_level_seam ? 1 : 0);
        tiles_ = {tiles.at(left, top), tiles.at(x / width, top), tiles.at(left, y / height),
                  tiles.at(x / width, y / height)};
    }

    bool on_wall() const { return tiles_.front() == nullptr || tiles_.back() == nullptr; }

    // These two are for places off the wall.
    const Tile& tile() const { return *tiles_.front(); }

    bool on_outline() const {
        for (const Tile* other : tiles_)
            if (other->piece != tile().piece) return true;
        return false;
    }

    const bool on_upright_seam;
    const bool on_level_seam;

private:
    std::array<const Tile*, 4> tiles_{};
};

// Pixels are square, so a square and its seam are four each way.
Tint pixel_at(const Tiles& tiles, int x, int y) {
    if (y > board_size * square_width) return palette::backdrop;
    const Meeting place(tiles, x, y, square_width, square_width);
    if (place.on_wall()) return palette::wall;
    const bool on_seam = place.on_upright_seam || place.on_level_seam;
    if (on_seam && (place.on_outline() || place.tile().piece == 0)) return palette::backdrop;
    return place.tile().ink.ground;
}

void draw_character(Canvas& canvas, const Tiles& tiles, int x, int y) {
    const Meeting place(tiles, x, y, square_width, square_height);
    if (place.on_wall() || place.on_outline()) {
        const char* level_line = place.on_upright_seam ? "+" : "-";
        canvas.write(x, y, place.on_level_seam ? level_line : "|", {palette::faint_text, palette::backdrop});
    } else if (place.tile().piece != 0) {
        canvas.write(x, y, " ", place.tile().ink);
    }
}

Canvas draw_city(const Tiles& tiles, const Style& style) {
    Canvas canvas(city_width, city_height, palette::backdrop);
    for (int y = 0; y < city_height; ++y) {
        for (int x = 0; x < city_width; ++x) {
            if (style.blocks)
                canvas.put_pixels(x, y, pixel_at(tiles, x, 2 * y), pixel_at(tiles, x, 2 * y + 1));
            else
                draw_character(canvas, tiles, x, y);
        }
    }
    for (int line = 0; line < board_size; ++line) {
        for (int column = 0; column < board_size; ++column) {
            const Tile& tile = *tiles.at(column, line);
            canvas.write(column * square_width + 1, line * square_height + 1, style.blocks ? tile.label : tile.letters,
                         tile.ink);
        }
    }
    return canvas;
}

}  // namespace

Canvas draw_board(const Position& position, const Marks& marks, const Style& style) {
    Canvas canvas(label_width + city_width, city_height + 1, palette::backdrop);
    canvas.paste(label_width, 0, draw_city(Tiles(position, marks), style));
    const Ink ink{palette::bright_text, palette::backdrop};
    for (int index = 0; index < board_size; ++index) {
        canvas.write(index == 0 ? 0 : 1, index * square_height + 1, std::to_string(board_size - index), ink);
        canvas.write(label_width + index * square_width + 2, city_height, std::string(1, "abcdefghij"[index]), ink);
    }
    return canvas;
}

}  // namespace cathedral::cli
