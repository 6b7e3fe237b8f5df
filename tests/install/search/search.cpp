// Searches after the moves given, and prints each candidate with its playouts.
#include <cathedral/engine.hpp>
#include <cathedral/notation.hpp>
#include <iostream>

int main(int argc, char** argv) {
    cathedral::Position position;
    for (int index = 1; index < argc; ++index) position.play(parse_turn(position, argv[index]).move);
    cathedral::Engine engine;
    for (const cathedral::Candidate& candidate : engine.analyze(position, {.playouts = 2000, .lines = 8}).candidates)
        std::cout << to_string(candidate.turn) << ' ' << candidate.playouts << '\n';
}
