#include "server/storage/export.hpp"

#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/reports/copy_report.hpp"

namespace cathedral::cli {

namespace {

class Export : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--db", "FILE", database_, "The database, which a server may be using").required = true;
    }

    void run() override {
        const server::CopyReport report = server::export_games(database_, std::cout);
        if (!report.damaged_games.empty())
            throw std::runtime_error(database_ + " has " + describe_damage(report) + ". The others were written");
        if (report.games == 0) std::cerr << database_ << " has no finished games\n";
    }

private:
    std::string database_;
};

}  // namespace

std::unique_ptr<Command> make_export() { return std::make_unique<Export>(); }

}  // namespace cathedral::cli
