#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/game/refused.hpp"
#include "server/storage/read_gate.hpp"
#include "server/storage/store.hpp"

namespace cathedral::server {

// Runs a task on the server's main thread, soon. It may be called from any thread.
using Post = std::function<void(std::function<void()>)>;

// Told null on success.
using Completion = std::function<void(const Refused*)>;

// Writes on a thread of its own, so that no connection waits for the disk. Whatever arrives during one sync shares the
// next, so a slow disk delays moves without limiting their number.
class Writer {
public:
    // Told why the whole transaction failed, or else why this change alone was left out. Both are null on success.
    using Outcome = std::function<void(const Refused* disk_failure, const Refused* refusal)>;

    Writer(const std::filesystem::path& file, Post post, ReadGate& gate);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    // Finishes what was submitted.
    ~Writer();

    // `done` is called through `post`.
    void submit(Change change, Outcome done);

private:
    struct Batch {
        std::vector<Change> changes;
        std::vector<Outcome> callbacks;
    };

    void work();
    void checkpoint_if_due();

    Store store_;
    Post post_;
    ReadGate& gate_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Batch next_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace cathedral::server
