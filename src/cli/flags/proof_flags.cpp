#include "cli/flags/proof_flags.hpp"

#include <algorithm>

#include "base/seconds.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/proof/shard_parts.hpp"

namespace cathedral::cli {

namespace {

// The program itself, and what each thread needs beside its table.
constexpr int program_megabytes = 12;
constexpr int thread_megabytes = 2;

constexpr std::size_t shards_per_thread = 16;
constexpr std::size_t shards_via_driver = 1024;
constexpr double max_proof_seconds = 10 * 365.0 * 24 * 60 * 60;

}  // namespace

void ProofFlags::describe(Flags& flags) {
    workers_.describe(flags, "Work on this many threads");
    flags.integer("--shards", "N", shards_, 1, 1'000'000,
                  "Hand out this many at a time (default: 16 a thread, or 1024 with --via)");
    flags.integer("--memory", "MB", megabytes_, 16, 1 << 20, "The most memory in all; with --via, for each process");
    flags.real("--seconds", "S", seconds_, 0, max_proof_seconds, "Stop after this long");
}

std::size_t ProofFlags::shards_at_once() const {
    return shards_.value_or(workers_.has_via() ? shards_via_driver : shards_per_thread * workers_.threads());
}

std::size_t ProofFlags::own_threads() const { return workers_.has_via() ? 0 : workers_.threads(); }

std::size_t ProofFlags::manager_bytes() const {
    const std::size_t spare = static_cast<std::size_t>(megabytes_ - program_megabytes) << 20;
    return workers_.has_via() ? spare : spare / 4;
}

int ProofFlags::table_megabytes() const {
    const int threads = workers_.threads();
    const int table = (megabytes_ - program_megabytes) * 3 / 4 / threads - thread_megabytes;
    if (table < 1)
        throw InputError("--memory: " + std::to_string(threads) + " threads need " +
                         std::to_string(program_megabytes + threads * (thread_megabytes + 1) * 4 / 3) + " MB at least");
    return std::min(table, Prover::max_megabytes);
}

double ProofFlags::elapsed() const { return Seconds(std::chrono::steady_clock::now() - began_).count(); }

jobs::ShouldStop ProofFlags::should_stop() const {
    return [this] { return InterruptGuard::raised() || (seconds_ && elapsed() >= *seconds_); };
}

}  // namespace cathedral::cli
