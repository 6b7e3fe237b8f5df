#include "server/storage/writer.hpp"

#include <utility>

namespace cathedral::server {

Writer::Writer(const std::filesystem::path& file, Post post, ReadGate& gate)
    : store_(file), post_(std::move(post)), gate_(gate), thread_([this] { work(); }) {}

Writer::~Writer() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Writer::submit(Change change, Outcome done) {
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
        std::vector<std::optional<Refused>> refusals(batch.changes.size());
        try {
            refusals = store_.write(batch.changes);
        } catch (const Refused& refused) {
            failure = refused;
        }
        // The changes go back too, so that whatever their work holds is destroyed on the main thread.
        post_([batch = std::move(batch), refusals = std::move(refusals), failure] {
            for (std::size_t index = 0; index < refusals.size(); ++index)
                batch.callbacks[index](failure ? &*failure : nullptr, refusals[index] ? &*refusals[index] : nullptr);
        });
        if (!failure) checkpoint_if_due();
    }
}

void Writer::checkpoint_if_due() {
    if (!store_.checkpointer().is_due() || !gate_.close()) return;
    store_.checkpointer().checkpoint();
    gate_.open();
}

}  // namespace cathedral::server
