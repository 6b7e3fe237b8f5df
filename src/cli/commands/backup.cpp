#include <iostream>

#include "cli/commands/command.hpp"
#include "server/storage/database.hpp"

namespace cathedral::cli {

namespace {

class Backup : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--db", "FILE", database_, "The database, which a server may be using").required = true;
        flags.text("COPY", "FILE", copy_, "The new file to write").required = true;
    }

    void run() override {
        server::back_up_database(database_, copy_);
        std::cout << "Copied " << database_ << " to " << copy_ << '\n';
    }

private:
    std::string database_;
    std::string copy_;
};

}  // namespace

std::unique_ptr<Command> make_backup() { return std::make_unique<Backup>(); }

}  // namespace cathedral::cli
