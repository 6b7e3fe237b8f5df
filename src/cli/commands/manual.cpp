// The manual page and docs/reference/commands.md, made from the same flags as --help.
#include <cstdint>
#include <iostream>
#include <map>

#include "base/version.hpp"
#include "cli/commands/command.hpp"

namespace cathedral::cli {

namespace {

std::string escape_roff(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') escaped += '\\';
        escaped += letter == '\\' ? 'e' : letter;
    }
    return escaped;
}

// The text may start a line, where a full stop would be taken for a request.
std::string roff(std::string_view text) { return "\\&" + escape_roff(text); }

bool is_positional(const Flag& flag) { return !flag.name.starts_with('-'); }

std::string usage_of(const CommandEntry& entry, const std::deque<Flag>& flags) {
    std::string usage = "cathedral " + std::string(entry.name);
    for (const Flag& flag : flags) {
        if (is_positional(flag))
            usage += flag.required ? " " + flag.name : " [" + flag.name + "]";
        else if (flag.required)
            usage += " " + flag.name + " " + flag.value;
    }
    return usage;
}

// What --help says, and then what the parser enforces.
std::string description_of(const Flag& flag) {
    std::string text = flag.help + ".";
    const bool is_unlimited = flag.range == "0 to " + std::to_string(UINT64_MAX);
    if (!flag.range.empty() && !is_unlimited && flag.help.find(flag.range) == std::string::npos)
        text += " From " + flag.range + ".";
    if (flag.repeats) text += " May be repeated.";
    for (const std::string& other : flag.excludes)
        text += (&other == &flag.excludes.front() ? " Not with " : " or ") + other;
    return flag.excludes.empty() ? text : text + ".";
}

void print_roff_section(const CommandEntry& entry, const std::deque<Flag>& flags) {
    std::cout << ".SS " << escape_roff(usage_of(entry, flags)) << '\n' << roff(entry.summary) << ".\n";
    for (const Flag& flag : flags) {
        std::cout << ".TP\n\\fB" << roff(flag.name) << "\\fR";
        if (!is_positional(flag) && !flag.value.empty()) std::cout << " \\fI" << roff(flag.value) << "\\fR";
        std::cout << '\n' << roff(description_of(flag)) << '\n';
    }
}

void print_roff() {
    std::cout << R"(.TH CATHEDRAL 6 "" "Cathedral )" << program_version << R"(" Games
.SH NAME
cathedral \- play, serve and analyse the board game Cathedral
.SH SYNOPSIS
.B cathedral
.I command
.RI [ options ]
.SH DESCRIPTION
Two players take turns to build inside a walled city, and wall each other out.
Whoever is left with less unbuilt wins.
.PP
A square is a column from a to j and a row from 1 to 10.
A move is the squares that it covers, joined by commas, as in a9,b9,b10.
.SH EXAMPLES
.TP
.B cathedral serve
Serve the web app, and print the address to open in a browser.
.TP
.B cathedral play \-\-level 3 \-\-save game.sgf
Play in the terminal.
.TP
.B cathedral review game.sgf | cathedral replay \-
See where that game was won and lost.
.SH COMMANDS
)";
    for_each_command(print_roff_section);
    std::cout << R"(.SH EXIT STATUS
0 on success, 2 for bad arguments or input, and 1 for any other failure.
prove, verify and estimate exit with 3 when they are stopped before they have an answer.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, boards are drawn in plain text.
.SH FILES
.TP
.I ~/.local/share/cathedral/games\-PORT.db
The server's games, unless \-\-db or XDG_DATA_HOME says otherwise.
.TP
.I ~/.local/share/cathedral/bots/
The token of each bot that connect has made, unless \-\-token\-file or XDG_DATA_HOME says otherwise.
.SH SEE ALSO
The whole manual is installed in share/doc/cathedral.
.SH CREDIT
Robert P. Moore invented Cathedral. This program is unofficial.
)";
}

// Gives a flag that several commands share one row, under the first of them.
class MarkdownSections {
public:
    void print(const CommandEntry& entry, const std::deque<Flag>& flags) {
        std::string rows;
        std::map<std::string_view, std::string> shared;  // names of flags, by the command that has their rows
        for (const Flag& flag : flags) {
            const std::string value = is_positional(flag) || flag.value.empty() ? "" : " " + flag.value;
            const std::string row = "| `" + flag.name + value + "` | " + description_of(flag) + " |\n";
            const std::string_view first = first_commands_.try_emplace(row, entry.name).first->second;
            if (first == entry.name || is_positional(flag) || flag.value.empty())
                rows += row;
            else
                shared[first] += (shared[first].empty() ? "`" : ", `") + flag.name + "`";
        }
        std::cout << "\n## " << entry.name << "\n\n`" << usage_of(entry, flags) << "`: " << entry.summary << ".\n";
        if (!rows.empty()) std::cout << "\n| Argument | Meaning |\n|---|---|\n" << rows;
        if (!shared.empty()) std::cout << '\n';
        for (const auto& [command, names] : shared)
            std::cout << "It takes " << names << " as [`" << command << "`](#" << command << ") does.\n";
    }

private:
    std::map<std::string, std::string_view> first_commands_;  // by row
};

void print_markdown() {
    std::cout << R"(<!-- Don't edit: build/cathedral manual --markdown > docs/reference/commands.md -->
# Commands and flags

`cathedral --help` lists the commands, `cathedral COMMAND --help` their flags, and `cathedral --version` the version.
Results go to standard output, and errors and progress to standard error. The exit status is 0 on success, 2 for bad
arguments or input, and 1 for any other failure; `prove`, `verify` and `estimate` exit with 3 when they are stopped
before they have an answer. The [glossary](../glossary.md) explains the terms.

)";
    for (const CommandEntry& entry : all_commands()) std::cout << "[`" << entry.name << "`](#" << entry.name << ")\n";
    MarkdownSections sections;
    for_each_command(
        [&sections](const CommandEntry& entry, const std::deque<Flag>& flags) { sections.print(entry, flags); });
}

class Manual : public Command {
public:
    void describe(Flags& flags) override {
        flags.toggle("--markdown", markdown_, "Print every command's flags as Markdown instead");
    }

    void run() override {
        if (markdown_)
            print_markdown();
        else
            print_roff();
    }

private:
    bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> make_manual() { return std::make_unique<Manual>(); }

}  // namespace cathedral::cli
