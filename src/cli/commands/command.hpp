// A subcommand of the program. Each has one file, and one line here and in commands.cpp.
#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "cli/flags/flags.hpp"

namespace cathedral::cli {

// Work was stopped before it had an answer, where exit 1 would be taken for "no". It exits with 3.
class Unfinished : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    // Ties each flag to a member, which is set before run() is called.
    virtual void describe(Flags& flags) = 0;

    // Throws InputError for bad input (exit 2), and any other exception for any other failure (exit 1).
    virtual void run() = 0;
};

// Each is defined in the file of its name.
std::unique_ptr<Command> make_analyze();
std::unique_ptr<Command> make_backup();
std::unique_ptr<Command> make_bench();
std::unique_ptr<Command> make_book();
std::unique_ptr<Command> make_completion();
std::unique_ptr<Command> make_connect();
std::unique_ptr<Command> make_convert();
std::unique_ptr<Command> make_estimate();
std::unique_ptr<Command> make_export();
std::unique_ptr<Command> make_gtp();
std::unique_ptr<Command> make_manual();
std::unique_ptr<Command> make_match();
std::unique_ptr<Command> make_openings();
std::unique_ptr<Command> make_perft();
std::unique_ptr<Command> make_play();
std::unique_ptr<Command> make_players();
std::unique_ptr<Command> make_prove();
std::unique_ptr<Command> make_puzzles();
std::unique_ptr<Command> make_render();
std::unique_ptr<Command> make_replay();
std::unique_ptr<Command> make_restore();
std::unique_ptr<Command> make_review();
std::unique_ptr<Command> make_serve();
std::unique_ptr<Command> make_shard();
std::unique_ptr<Command> make_site();
std::unique_ptr<Command> make_solve();
std::unique_ptr<Command> make_tournament();
std::unique_ptr<Command> make_train();
std::unique_ptr<Command> make_learn_costs();
std::unique_ptr<Command> make_verify();

struct CommandEntry {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Command> (*make)();
};

// In the order of --help.
std::vector<CommandEntry> all_commands();

// For those that describe the program. It sets up every command, so a normal run must not call it.
void for_each_command(const std::function<void(const CommandEntry&, const std::deque<Flag>&)>& visit);

}  // namespace cathedral::cli
