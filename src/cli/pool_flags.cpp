#include "cli/pool_flags.hpp"

#include "cli/engine_flags.hpp"
#include "rules/input_error.hpp"
#include "rules/text.hpp"

namespace cathedral::cli {

void PoolFlags::describe(Flags& flags) {
    flags.integer("--threads", "N", threads_, 1, most_threads, "Work on this many threads; the result is the same");
    describe_via(flags).excludes = {"--threads"};
}

Flag& PoolFlags::describe_via(Flags& flags) {
    return flags.add("--via", "COMMAND", "Hand the work to a shell command, such as cathedral-dask",
                     [this](const std::string& command) {
                         if (trim(command).empty()) throw InputError("the command is empty");
                         via_ = command;
                     });
}

std::unique_ptr<lab::Pool> PoolFlags::pool(Bulletin& bulletin) const {
    if (!via_) return lab::make_thread_pool(threads_);
    return lab::make_command_pool(*via_, [&bulletin](const std::string& line) { bulletin.note(line); });
}

}  // namespace cathedral::cli
