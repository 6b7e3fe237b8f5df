#include "cli/terminal/canvas.hpp"

#include <optional>

namespace cathedral::cli {

Canvas::Canvas(int width, int height, Tint ground)
    : width_(width), cells_(width * height, Cell{' ', false, {ground, ground}}) {}

void Canvas::put(int x, int y, const Cell& cell) {
    if (x >= 0 && x < width_ && y >= 0 && y < height()) cells_[y * width_ + x] = cell;
}

void Canvas::write(int x, int y, std::string_view text, Ink ink) {
    for (const char letter : text) put(x++, y, {letter, false, ink});
}

void Canvas::put_pixels(int x, int y, Tint upper, Tint lower) { put(x, y, {' ', upper != lower, {lower, upper}}); }

void Canvas::paste(int x, int y, const Canvas& other) {
    int index = 0;
    for (const Cell& cell : other.cells_) {
        put(x + index % other.width_, y + index / other.width_, cell);
        ++index;
    }
}

std::string Canvas::to_text(const Style& style) const {
    constexpr std::string_view lower_half_block = "\xe2\x96\x84";
    std::string text;
    for (int y = 0; y < height(); ++y) {
        std::string line;
        std::optional<Ink> ink;
        for (int x = 0; x < width_; ++x) {
            const Cell& cell = cells_[y * width_ + x];
            if (style.colour && ink != cell.ink)
                line += "\x1b[38;5;" + std::to_string(cell.ink.text) + ";48;5;" + std::to_string(cell.ink.ground) + "m";
            ink = cell.ink;
            line += cell.is_pixels ? lower_half_block : std::string_view(&cell.letter, 1);
        }
        text += style.colour ? line + "\x1b[0m" : line.substr(0, line.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

}  // namespace cathedral::cli
