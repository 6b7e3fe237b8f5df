#include "cli/flags/pool_flags.hpp"

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "cli/flags/engine_flags.hpp"
#include "tools/arena/match_shard.hpp"
#include "tools/book/jobs.hpp"
#include "tools/proof/attempts.hpp"
#include "tools/proof/sample_shard.hpp"
#include "tools/proof/verifier.hpp"
#include "tools/training/self_play_shard.hpp"

namespace cathedral::cli {

jobs::ShardKinds all_shard_kinds() {
    return {{"search", {book::run_search_shard, book::search_signature}},
            {"round", {book::run_round_shard, book::search_signature}},
            {"training", {training::run_self_play_shard, training::self_play_signature}},
            {"attempts", {proof::run_attempt_shard, Prover::signature}},
            {"leaves", {proof::run_leaf_shard, Prover::signature}},
            {"sample", {proof::run_sample_shard, Prover::signature}},
            {"match", {arena::run_match_shard}},
            {"trial", {arena::run_trial_shard}},
            {"files", {arena::run_files_shard}}};
}

void PoolFlags::describe(Flags& flags, std::string_view threads_help) {
    flags.integer("--threads", "N", threads_, 1, max_threads, threads_help);
    describe_via(flags).excludes = {"--threads"};
}

Flag& PoolFlags::describe_via(Flags& flags) {
    return flags.add("--via", "COMMAND", "Hand the work to a shell command, such as cathedral-dask",
                     [this](const std::string& command) {
                         if (trim(command).empty()) throw InputError("the command is empty");
                         via_ = command;
                     });
}

std::unique_ptr<jobs::Pool> PoolFlags::pool(ProgressLog& log) const {
    if (!via_) return jobs::make_thread_pool(threads_, all_shard_kinds());
    return jobs::make_command_pool(*via_, [&log](const std::string& line) { log.note(line); });
}

}  // namespace cathedral::cli
