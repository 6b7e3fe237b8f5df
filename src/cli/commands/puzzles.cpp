#include <iostream>

#include "cli/commands/command.hpp"
#include "tools/puzzles/miner.hpp"
#include "tools/puzzles/puzzle_file.hpp"

namespace cathedral::cli {

namespace {

class Puzzles : public Command {
public:
    void describe(Flags& flags) override {
        flags.integer("--each", "N", plan_.each, 1, 1000, "Find this many of each theme at each difficulty");
        flags.integer("--rounds", "N", plan_.rounds, 1, 100000000, "Stop after this many rounds, even with too few");
        flags.integer("--nodes", "N", plan_.nodes, 1, 1000000000,
                      "Give the solver this many nodes to find the best moves");
        flags.integer("--seed", "N", plan_.seed, 0, UINT64_MAX, "Seeds every round");
    }

    void run() override {
        std::size_t count = 0;
        const auto found = puzzles::mine(plan_, [&](const puzzles::Puzzle& puzzle, int round) {
            std::cerr << "puzzle " << ++count << " of " << plan_.wanted() << ", in round " << round << ": "
                      << name_of(puzzle.difficulty) << ' ' << name_of(puzzle.theme) << '\n';
        });
        if (found.size() < plan_.wanted())
            std::cerr << "stopped after round " << plan_.rounds << ", with " << found.size() << " of " << plan_.wanted()
                      << " puzzles\n";
        std::cout << puzzles::to_puzzle_file(found);
    }

private:
    puzzles::Plan plan_;
};

}  // namespace

std::unique_ptr<Command> make_puzzles() { return std::make_unique<Puzzles>(); }

}  // namespace cathedral::cli
