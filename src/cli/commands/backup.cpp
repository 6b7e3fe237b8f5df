#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/reports/copy_report.hpp"
#include "server/storage/backup.hpp"

namespace cathedral::cli {

namespace {

class Backup : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--db", "FILE", database_, "The database, which a server may be using").required = true;
        flags.text("COPY", "FILE", copy_, "The new file to write").required = true;
    }

    void run() override {
        const server::CopyReport report = server::back_up_database(database_, copy_);
        if (!report.damaged_games.empty())
            throw std::runtime_error(database_ + " has " + describe_damage(report) + ". " + copy_ +
                                     " was still written, and has the other games whole");
        std::cout << "Copied " << database_ << " to " << copy_ << '\n';
    }

private:
    std::string database_;
    std::string copy_;
};

}  // namespace

std::unique_ptr<Command> make_backup() { return std::make_unique<Backup>(); }

}  // namespace cathedral::cli
