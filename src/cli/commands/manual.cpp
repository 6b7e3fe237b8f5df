// The manual page, made from the same flags as --help.
#include <iostream>

#include "base/version.hpp"
#include "cli/commands/command.hpp"

namespace cathedral::cli {

namespace {

std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') escaped += '\\';
        escaped += letter == '\\' ? 'e' : letter;
    }
    return escaped;
}

void print_section(const CommandEntry& entry, const std::deque<Flag>& flags) {
    std::cout << ".SS cathedral " << entry.name;
    for (const Flag& flag : flags)
        if (!flag.name.starts_with('-')) std::cout << (flag.required ? " " + flag.name : " [" + flag.name + "]");
    std::cout << '\n' << roff(entry.summary) << ".\n";
    for (const Flag& flag : flags) {
        std::cout << ".TP\n\\fB" << roff(flag.name) << "\\fR";
        if (flag.name.starts_with('-') && !flag.value.empty()) std::cout << " \\fI" << roff(flag.value) << "\\fR";
        std::cout << '\n' << roff(flag.help) << '\n';
    }
}

class Manual : public Command {
public:
    void describe(Flags& /*flags*/) override {}

    void run() override {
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
        for_each_command(print_section);
        std::cout << R"(.SH EXIT STATUS
0 on success, 2 for bad arguments or input, and 1 for any other failure.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, boards are drawn in plain text.
.SH FILES
.TP
.I ~/.local/share/cathedral/games\-PORT.db
The server's games, unless \-\-db or XDG_DATA_HOME says otherwise.
.SH SEE ALSO
The whole manual is installed in share/doc/cathedral.
.SH CREDIT
Robert P. Moore invented Cathedral. This program is unofficial.
)";
    }
};

}  // namespace

std::unique_ptr<Command> make_manual() { return std::make_unique<Manual>(); }

}  // namespace cathedral::cli
