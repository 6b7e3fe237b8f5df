#include "server/storage/writer.hpp"

#include <utility>

namespace cathedral::server {

Writer::Writer(const std::filesystem::path& file, Post post)
    : store_(file, Store::Role::writer), post_(std::move(post)), thread_([this] { work(); }) {}

Writer::~Writer() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Writer::submit(Change change, Completion done) {
    {
        const std::scoped_lock lock(mutex_);
        next_.changes.push_back(std::move(change));
        next_.callbacks.push_back(std::move(done));
    }
    wake_.notify_one();
}

void Writer::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !next_.changes.empty(); });
        if (next_.changes.empty()) return;
        Batch batch = std::exchange(next_, {});
        lock.unlock();

        std::optional<Refused> failure;
        try {
            store_.write(batch.changes, std::chrono::system_clock::now());
        } catch (const Refused& refused) {
            failure = refused;
        }
        post_([callbacks = std::move(batch.callbacks), failure] {
            for (const Completion& done : callbacks) done(failure ? &*failure : nullptr);
        });
        if (!failure) store_.checkpoint_if_due();
    }
}

}  // namespace cathedral::server
