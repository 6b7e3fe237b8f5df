#include <iostream>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/connect/session.hpp"

namespace cathedral::cli {

namespace {

class Connect : public Command {
public:
    void describe(Flags& flags) override {
        const auto set_address = [this](const std::string& given) {
            settings_.address = connect::parse_address(given);
            if (!settings_.address.tournament.empty()) settings_.tournaments.push_back(settings_.address.tournament);
        };
        const auto add_tournament = [this](const std::string& given) {
            const bool is_link = given.find("://") != std::string::npos;
            settings_.tournaments.push_back(is_link ? connect::parse_address(given).tournament : given);
            if (settings_.tournaments.back().empty()) throw InputError(quote(given) + " names no tournament");
        };
        flags
            .add("URL", "URL", "The server's address, as in a browser. A link to a tournament also joins it",
                 set_address)
            .required = true;
        flags.text("COMMAND", "COMMAND", settings_.command, "The shell command of a GTP program, run for each game")
            .required = true;
        flags.text("--name", "NAME", settings_.name, "The bot's name. The first run makes its player").required = true;
        flags.integer("--games", "N", settings_.games, 0, 50, "Decline challenges while playing this many");
        flags.add("--tournament", "ID", "Join this tournament, given by its id or its link", add_tournament).repeats =
            true;
        flags.real("--timeout", "SECONDS", timeout_, 0.001, 86'400, "The longest wait for an answer off the clock");
        flags.text("--token-file", "FILE", settings_.token_file,
                   "Keep the bot's token here (default: in ~/.local/share/cathedral/bots/)");
        flags.text("--ca", "FILE", settings_.authorities_file,
                   "Trust the certificates in this PEM file, in place of the system's");
        flags.toggle("--trace", settings_.trace, "Show everything that the bot is sent and that it writes");
    }

    void run() override {
        settings_.name = std::string(trim(settings_.name));
        if (settings_.name.empty()) throw InputError("--name: it can't be empty");
        if (settings_.authorities_file && !settings_.address.is_secure)
            throw InputError("--ca needs an https:// or wss:// address");
        settings_.timeout = Seconds(timeout_);
        const InterruptGuard guard;
        connect::run_session(settings_, InterruptGuard::raised,
                             [](const std::string& line) { std::cerr << line + "\n"; });
    }

private:
    connect::Settings settings_;
    double timeout_ = settings_.timeout.count();
};

}  // namespace

std::unique_ptr<Command> make_connect() { return std::make_unique<Connect>(); }

}  // namespace cathedral::cli
