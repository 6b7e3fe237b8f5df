#include "tools/jobs/shard.hpp"

#include <algorithm>
#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/pool_flags.hpp"

namespace cathedral::cli {

namespace {

// Nothing at the end of the input.
std::optional<std::string> read_shard_line(int number) {
    std::string line;
    for (int byte = 0; (byte = std::cin.rdbuf()->sbumpc()) != EOF;) {
        if (byte == '\n') return line;
        if (line.size() == jobs::max_shard_line_length)
            throw InputError("line " + std::to_string(number) + " is over the limit of 16 MiB");
        line += static_cast<char>(byte);
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

std::string answer_to(const std::string& shard) {
    try {
        return jobs::run_shard(shard, all_shard_kinds(), [] { return false; });
    } catch (const std::exception& error) {
        std::string reason = error.what();
        std::replace(reason.begin(), reason.end(), '\n', ' ');
        return std::string(jobs::failure_mark) + reason;
    }
}

class Shard : public Command {
public:
    void describe(Flags& /*flags*/) override {}

    void run() override {
        for (int number = 1; std::cout; ++number) {
            const std::optional<std::string> line = read_shard_line(number);
            if (!line) return;
            const std::optional<jobs::Numbered> shard = jobs::from_line(*line);
            if (!shard)
                throw InputError("line " + std::to_string(number) + ": expected a number, a space and a shard, not " +
                                 quote(*line));
            std::cout << jobs::to_line({shard->number, answer_to(shard->text)}) << std::flush;
        }
    }
};

}  // namespace

std::unique_ptr<Command> make_shard() { return std::make_unique<Shard>(); }

}  // namespace cathedral::cli
