// Reads the command line, runs one subcommand, and turns what it throws into an exit code.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "base/input_error.hpp"
#include "base/instruction_set.hpp"
#include "base/version.hpp"
#include "cli/commands/command.hpp"

namespace cathedral::cli {

namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;
constexpr int exit_unfinished = 3;
constexpr std::size_t help_column = 24;

void add_flag(CLI::App& app, const Flag& flag) {
    const auto set_each = [&flag](const CLI::results_t& values) {
        try {
            for (const std::string& value : values) flag.set(value);
        } catch (const InputError& error) {
            throw InputError(flag.name + ": " + error.what());
        }
        return true;
    };
    CLI::Option* option = app.add_option(flag.name, set_each, flag.help)->required(flag.required);
    if (flag.value.empty())
        option->expected(0)->disable_flag_override();
    else if (flag.name.starts_with('-'))
        option->option_text(flag.value);
    if (flag.repeats) option->take_all();
    if (flag.repeats && !flag.name.starts_with('-')) option->expected(-1);
    for (const std::string& other : flag.excludes) option->excludes(other);
}

void print_usage(std::ostream& out) {
    out << "Cathedral, the board game: play it, serve it and analyse it.\n\n"
           "Usage: cathedral COMMAND [OPTIONS]\n\nCommands:\n";
    for (const CommandEntry& entry : all_commands())
        out << "  " << entry.name << std::string(12 - entry.name.size(), ' ') << entry.summary << '\n';
    out << "\n`cathedral COMMAND --help` lists a command's options, and `cathedral --version` prints the version.\n";
}

void run_command(const CommandEntry& entry, std::vector<std::string> arguments) {
    const std::unique_ptr<Command> command = entry.make();
    Flags flags;
    command->describe(flags);
    CLI::App app(std::string(entry.summary), "cathedral " + std::string(entry.name));
    app.get_formatter()->column_width(help_column);
    for (const Flag& flag : flags.all()) add_flag(app, flag);
    try {
        std::reverse(arguments.begin(), arguments.end());  // CLI11 reads them from the back.
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        std::cout << app.help();
        return;
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what() + ("; see `" + app.get_name() + " --help`"));
    }
    command->run();
}

// Only the chosen command is set up, which keeps a short run short.
void dispatch(const std::string& name, const std::vector<std::string>& arguments) {
    if (name == "help" && !arguments.empty()) return dispatch(arguments.front(), {"--help"});
    if (name == "help" || name == "--help" || name == "-h") return print_usage(std::cout);
    if (name == "--version") {
        std::cout << "cathedral " << program_version << '\n';
        return;
    }
    for (const CommandEntry& entry : all_commands())
        if (entry.name == name) return run_command(entry, arguments);
    throw InputError("unknown command " + quote(name) + "; see `cathedral --help`");
}

int report(const std::exception& error, int exit_code) {
    std::cerr << "cathedral: " << error.what() << '\n';
    return exit_code;
}

// For the commands that it runs, such as a tournament's levels.
void export_own_name(const std::filesystem::path& name) {
    std::error_code error;
    const std::filesystem::path full = std::filesystem::absolute(name, error);
    setenv("CATHEDRAL", (name.has_parent_path() && !error ? full : name).c_str(), 1);
}

int run_program(int argc, char** argv) {
    try {
        if (argc < 2) {
            print_usage(std::cerr);
            return exit_bad_input;
        }
        instruction_set();  // Refuses a bad $CATHEDRAL_CPU.
        export_own_name(argv[0]);
        dispatch(argv[1], {argv + 2, argv + argc});
        if (!std::cout.flush()) throw std::runtime_error("can't write to standard output");
        return 0;
    } catch (const InputError& error) {
        return report(error, exit_bad_input);
    } catch (const Unfinished& error) {
        return report(error, exit_unfinished);
    } catch (const std::exception& error) {
        return report(error, exit_failure);
    }
}

}  // namespace

}  // namespace cathedral::cli

int main(int argc, char** argv) { return cathedral::cli::run_program(argc, argv); }
