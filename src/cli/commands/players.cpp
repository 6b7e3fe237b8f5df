#include <stdexcept>

#include "cli/commands/command.hpp"

namespace cathedral::cli {

namespace {

class Players : public Command {
public:
    void describe(Flags& /*flags*/) override {}
    void run() override { throw std::runtime_error("players is not written yet"); }
};

}  // namespace

std::unique_ptr<Command> make_players() { return std::make_unique<Players>(); }

}  // namespace cathedral::cli
