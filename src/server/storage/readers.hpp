#pragma once

#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>
#include <thread>

#include "server/storage/writer.hpp"

namespace cathedral::server {

// Reads on threads of low priority, so that no move waits for a list.
class Readers {
public:
    Readers(const std::filesystem::path& file, Post post, ReadGate& gate);
    Readers(const Readers&) = delete;
    Readers& operator=(const Readers&) = delete;

    // Drops the reads that have not begun.
    ~Readers();

    // The work sees one moment of the database, and can't write. `done` is called through `post`: with what the work
    // threw, with SQLite's failure, or with `limit` if too many reads are waiting.
    void submit(Work work, Completion done);

private:
    struct Read {
        Work work;
        Completion done;
    };

    void serve(Sql& sql);
    std::optional<Refused> run(const Work& work, Sql& sql);
    void finish(Read read, const std::optional<Refused>& failure);

    Post post_;
    ReadGate& gate_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Read> waiting_;
    bool stopping_ = false;
    std::list<Sql> connections_;
    std::vector<std::thread> threads_;
};

}  // namespace cathedral::server
