#include "rules/perft.hpp"

#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/flags/game_flags.hpp"
#include "notation/moves.hpp"

namespace cathedral::cli {

namespace {

constexpr int max_depth = 64;

class Perft : public Command {
public:
    void describe(Flags& flags) override {
        flags.integer("DEPTH", "N", depth_, 0, max_depth, "The length of the sequences").required = true;
        game_.describe(flags);
        flags.toggle("--divide", divide_, "Also print the count that begins with each move");
    }

    void run() override {
        const Position position = game_.round().position();
        const int depth = depth_.value_or(0);
        std::cout << (divide_ && depth > 0 ? divide(position, depth) : perft(position, depth)) << '\n';
    }

private:
    static std::uint64_t divide(const Position& position, int depth) {
        std::uint64_t total = 0;
        position.legal_moves().for_each([&](Move move) {
            Position next = position;
            next.play(move);
            const std::uint64_t sequences = perft(next, depth - 1);
            std::cout << to_string(move) << ' ' << sequences << '\n';
            total += sequences;
        });
        return total;
    }

    std::optional<int> depth_;
    GameFlags game_;
    bool divide_ = false;
};

}  // namespace

std::unique_ptr<Command> make_perft() { return std::make_unique<Perft>(); }

}  // namespace cathedral::cli
