#include "server/storage/readers.hpp"

#include <sys/resource.h>

#include <utility>

namespace cathedral::server {

namespace {

constexpr int reader_threads = 2;  // so that one long export holds up no list
constexpr std::size_t max_waiting_reads = 4096;

// Only on Linux is that the thread's own, and not the whole process's.
void lower_reader_priority() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
#endif
}

}  // namespace

Readers::Readers(const std::filesystem::path& file, Post post, ReadGate& gate) : post_(std::move(post)), gate_(gate) {
    for (int count = 0; count < reader_threads; ++count)
        connections_.emplace_back(connect_to(file)).run("PRAGMA query_only = ON");
    for (Sql& sql : connections_) threads_.emplace_back([this, &sql] { serve(sql); });
}

Readers::~Readers() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Readers::submit(Work work, Completion done) {
    Read read{std::move(work), std::move(done)};
    const std::scoped_lock lock(mutex_);
    if (waiting_.size() >= max_waiting_reads)
        return finish(std::move(read), Refused(Code::limit, Problem("server-busy", "the server is busy; try again")));
    waiting_.push_back(std::move(read));
    wake_.notify_one();
}

void Readers::serve(Sql& sql) {
    lower_reader_priority();
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        Read read = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        const std::optional<Refused> failure = run(read.work, sql);
        finish(std::move(read), failure);
    }
}

std::optional<Refused> Readers::run(const Work& work, Sql& sql) try {
    const ReadGate::Pass pass(gate_);
    const SQLite::Transaction snapshot(sql.database());
    work(sql);
    return std::nullopt;
} catch (const Refused& refused) {
    return refused;
} catch (const SQLite::Exception& error) {
    return Refused(Code::storage, problem_of(error));
} catch (const std::exception& error) {
    // A damaged row, which must not end the server.
    return Refused(Code::storage, problem_of(SQLite::Exception(error.what())));
}

// The work goes back too, so that whatever it holds is destroyed on the main thread.
void Readers::finish(Read read, const std::optional<Refused>& failure) {
    post_([read = std::move(read), failure] { read.done(failure ? &*failure : nullptr); });
}

}  // namespace cathedral::server
