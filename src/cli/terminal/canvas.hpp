// A grid of coloured characters, which prints with its colours or without.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral::cli {

// An index into the 256 colours of xterm.
using Tint = std::uint8_t;

// What the output can show.
struct Style {
    bool colour = false;
    bool blocks = false;  // colour and UTF-8, so that a character can be two pixels
    int columns = 80;
};

struct Ink {
    Tint text;
    Tint ground;

    friend bool operator==(Ink, Ink) = default;
};

class Canvas {
public:
    Canvas(int width, int height, Tint ground);

    int width() const { return width_; }

    int height() const { return static_cast<int>(cells_.size()) / width_; }

    // The text is ASCII, and is cut off at the canvas's edge.
    void write(int x, int y, std::string_view text, Ink ink);

    // One character as two square pixels.
    void put_pixels(int x, int y, Tint upper, Tint lower);

    void paste(int x, int y, const Canvas& other);

    std::string to_text(const Style& style) const;

private:
    struct Cell {
        char letter;
        bool is_pixels;
        Ink ink;
    };

    void put(int x, int y, const Cell& cell);

    int width_;
    std::vector<Cell> cells_;
};

}  // namespace cathedral::cli
