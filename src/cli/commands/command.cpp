#include "cli/commands/command.hpp"

namespace cathedral::cli {

std::vector<CommandEntry> all_commands() {
    return {
        {"play", "Play a match in the terminal", make_play},
        {"serve", "Serve the web app, and games between people online", make_serve},
        {"backup", "Copy the server's database, even while it runs", make_backup},
        {"restore", "Put a backup in the place of the server's database", make_restore},
        {"export", "Write the server's finished games as SGF", make_export},
        {"players", "List, rename or bar the server's players", make_players},
        {"site", "Write the web app as files for any static host", make_site},
        {"replay", "Show a recorded game in the terminal", make_replay},
        {"review", "Write the engine's judgement of each move into a record", make_review},
        {"convert", "Rewrite a record as clean SGF, or in another format", make_convert},
        {"render", "Draw a position as SVG", make_render},
        {"analyze", "Show the best moves in a position as the search goes on", make_analyze},
        {"solve", "Find the exact value of a position, and a best move", make_solve},
        {"prove", "Search for a proof that a player can force a margin, and keep it", make_prove},
        {"verify", "Check a proof, and print its claim", make_verify},
        {"estimate", "Estimate what a proof would cost, by sampling", make_estimate},
        {"openings", "Rank the cathedral's placements, or show the book's replies", make_openings},
        {"gtp", "Speak the Go Text Protocol on standard input and output", make_gtp},
        {"match", "Play two GTP programs against each other and measure the difference", make_match},
        {"tournament", "Play many GTP programs against each other and rank them", make_tournament},
        {"connect", "Seat a GTP program on a server, as a bot that anyone can play", make_connect},
        {"perft", "Count the move sequences of a given length", make_perft},
        {"bench", "Measure the speed of the rules and the search", make_bench},
        {"train", "Learn the engine's network from self-play", make_train},
        {"learn-costs", "Learn what proofs cost, from the prover's own runs", make_learn_costs},
        {"puzzles", "Mine puzzles from self-play, and prove them", make_puzzles},
        {"book", "Grow an opening book by deep search and self-play", make_book},
        {"shard", "Run pieces of work for a command with --via, as its worker", make_shard},
        {"manual", "Print the manual page, for man -l -", make_manual},
        {"completion", "Print a shell's completion script", make_completion},
    };
}

void for_each_command(const std::function<void(const CommandEntry&, const std::deque<Flag>&)>& visit) {
    for (const CommandEntry& entry : all_commands()) {
        Flags flags;
        const std::unique_ptr<Command> command = entry.make();
        command->describe(flags);
        visit(entry, flags.all());
    }
}

}  // namespace cathedral::cli
