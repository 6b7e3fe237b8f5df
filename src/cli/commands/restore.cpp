#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/reports/copy_report.hpp"
#include "server/storage/backup.hpp"

namespace cathedral::cli {

namespace {

class Restore : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--db", "FILE", database_, "The database to replace, whose server must be stopped").required = true;
        flags.text("COPY", "FILE", copy_, "The backup, which is left as it is").required = true;
    }

    void run() override {
        const server::CopyReport report = server::restore_database(database_, copy_);
        if (!report.damaged_games.empty())
            std::cerr << "cathedral: " << copy_ << " has " << describe_damage(report) << '\n';
        std::cout << "Restored " << report.games << (report.games == 1 ? " game" : " games") << " from " << copy_
                  << " to " << database_ << '\n';
        if (report.replaced) std::cout << "What was there before is kept as " << report.replaced->string() << '\n';
    }

private:
    std::string database_;
    std::string copy_;
};

}  // namespace

std::unique_ptr<Command> make_restore() { return std::make_unique<Restore>(); }

}  // namespace cathedral::cli
