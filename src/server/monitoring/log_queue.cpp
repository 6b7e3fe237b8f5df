#include "server/monitoring/log_queue.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <thread>
#include <utility>

namespace cathedral::server {

namespace {

// Gives up when the reader has gone.
void write_patiently(int descriptor, std::string_view text) {
    while (!text.empty()) {
        if (const ssize_t size = write(descriptor, text.data(), text.size()); size >= 0) {
            text.remove_prefix(static_cast<std::size_t>(size));
        } else if (errno == EAGAIN) {
            pollfd output{descriptor, POLLOUT, 0};
            poll(&output, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

}  // namespace

LogQueue::LogQueue(int descriptor, std::size_t max_bytes) : max_bytes_(max_bytes) {
    std::thread([shared = shared_, descriptor] { work(*shared, descriptor); }).detach();
}

LogQueue::~LogQueue() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->is_closed = true;
    shared_->changed.notify_all();
}

bool LogQueue::try_push(const std::string& text) {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->waiting.size() + text.size() > max_bytes_) return false;
    shared_->waiting += text;
    shared_->changed.notify_all();
    return true;
}

void LogQueue::flush(std::chrono::milliseconds timeout) {
    std::unique_lock lock(shared_->mutex);
    shared_->changed.wait_for(lock, timeout, [this] { return shared_->waiting.empty() && !shared_->is_writing; });
}

void LogQueue::work(Shared& shared, int descriptor) {
    std::unique_lock lock(shared.mutex);
    while (true) {
        shared.changed.wait(lock, [&] { return shared.is_closed || !shared.waiting.empty(); });
        if (shared.is_closed) return;
        const std::string text = std::exchange(shared.waiting, {});
        shared.is_writing = true;
        lock.unlock();
        write_patiently(descriptor, text);
        lock.lock();
        shared.is_writing = false;
        shared.changed.notify_all();
    }
}

}  // namespace cathedral::server
