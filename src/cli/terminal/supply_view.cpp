#include "cli/terminal/supply_view.hpp"

#include <algorithm>
#include <array>

#include "cli/terminal/palette.hpp"
#include "notation/piece_turns.hpp"
#include "rules/stock.hpp"

namespace cathedral::cli {

namespace {

constexpr int supply_width = 33;
constexpr int supply_height = 11;  // two of them stand beside the board
constexpr int gap_between_copies = 5;

struct Slot {
    int x;
    int y;
    int name_y;
};

// By Kind.
constexpr std::array<Slot, building_kind_count> slots{{
    {0, 1, 4},
    {8, 1, 4},
    {16, 1, 4},
    {24, 1, 4},
    {0, 5, 7},
    {8, 5, 7},
    {16, 5, 7},
    {24, 5, 7},
    {0, 8, 10},
    {12, 9, 10},
    {24, 9, 10},
}};

// x and y are the top left of the figure's box. A square is two characters wide. Returns the handle's x.
int draw_figure(Canvas& canvas, int x, int y, const Figure& figure, std::string_view letters, Ink ink) {
    const auto by_column = [](Point a, Point b) { return a.column < b.column; };
    const int handle_x = x - 2 * std::min_element(figure.begin(), figure.end(), by_column)->column;
    for (const Point point : figure) canvas.write(handle_x + 2 * point.column, y - point.row, letters, ink);
    return handle_x;
}

std::string_view solid_letters(const Style& style) { return style.colour ? "  " : "[]"; }

}  // namespace

Canvas draw_supply(const Position& position, Colour colour, std::string_view heading, const Style& style) {
    Canvas canvas(supply_width, supply_height, palette::backdrop);
    const Tint wood = palette::of_piece(colour);
    canvas.write(0, 0, heading, {palette::bright_text, palette::backdrop});
    const Supply supply = position.supply(colour);
    const KindSet fitting = fitting_supply(position, colour);
    for (const Kind kind : building_kinds) {
        if (!supply.has(kind)) continue;
        const Slot slot = slots[index_of(kind)];
        const bool fits = (fitting & kind_bit(kind)) != 0;
        for (int copy = 0; copy < supply.copies(kind); ++copy)
            draw_figure(canvas, slot.x + copy * gap_between_copies, slot.y, turns_of(kind, colour).front(),
                        fits || style.colour ? solid_letters(style) : "..",
                        {wood, fits ? wood : palette::dimmed_piece});
        canvas.write(slot.x, slot.name_y, name_of(kind),
                     {fits ? palette::faint_text : palette::wall, palette::backdrop});
    }
    return canvas;
}

Canvas draw_turns(Kind kind, Colour colour, const Style& style) {
    constexpr int spacing = 12;
    const std::vector<Figure> turns = turns_of(kind, colour);
    int height = 0;
    for (const Figure& figure : turns) height = std::max(height, 1 - figure.back().row);
    Canvas canvas(spacing * static_cast<int>(turns.size()) + 2, height + 2, palette::backdrop);
    const Ink ink{palette::dark_text,
                  palette::of_piece(kind == Kind::cathedral ? std::nullopt : std::optional(colour))};
    int number = 0;
    for (const Figure& figure : turns) {
        const int x = 2 + spacing * number++;
        canvas.write(x, 0, "turn " + std::to_string(number), {palette::bright_text, palette::backdrop});
        canvas.write(draw_figure(canvas, x, 1, figure, solid_letters(style), ink), 1, "@@", ink);
    }
    return canvas;
}

}  // namespace cathedral::cli
