// Asks the exact solver whether the mover wins after these moves, for measure.py. It builds against 205791e too.
#include <cstdio>

#include "notation/moves.hpp"
#include "solver/solver.hpp"

int main(int count, char** arguments) {
    cathedral::Position position;
    for (int index = 1; index < count; ++index) position.play(cathedral::parse_turn(position, arguments[index]));
    cathedral::Solver solver(std::size_t{256} << 20);
    const bool reached = solver.at_least(position, 1) == true;
    std::printf("{\"reached\": %s, \"nodes\": %.0f}\n", reached ? "true" : "false",
                static_cast<double>(solver.nodes()));
}
