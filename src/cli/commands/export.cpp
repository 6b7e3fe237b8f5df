#include <stdexcept>

#include "cli/commands/command.hpp"

namespace cathedral::cli {

namespace {

class Export : public Command {
public:
    void describe(Flags& /*flags*/) override {}
    void run() override { throw std::runtime_error("export is not written yet"); }
};

}  // namespace

std::unique_ptr<Command> make_export() { return std::make_unique<Export>(); }

}  // namespace cathedral::cli
