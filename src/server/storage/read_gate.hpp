#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace cathedral::server {

// A checkpoint fails while anyone reads. So when one is due, new reads wait a moment for those under way to end and for
// the writer to get to it. Otherwise steady browsing would let the log grow without end. The writer never waits.
class ReadGate {
public:
    // For as long as a read lasts.
    class Pass {
    public:
        explicit Pass(ReadGate& gate) : gate_(gate) {
            std::unique_lock lock(gate_.mutex_);
            // If it stays closed for this long, the writer has nothing to write, or a read is a long one.
            if (!gate_.opened_.wait_for(lock, max_wait, [this] { return !gate_.is_closed_; })) gate_.is_closed_ = false;
            ++gate_.reads_;
        }

        Pass(const Pass&) = delete;
        Pass& operator=(const Pass&) = delete;

        ~Pass() {
            const std::scoped_lock lock(gate_.mutex_);
            --gate_.reads_;
        }

    private:
        ReadGate& gate_;
    };

    // Returns whether all the reads have ended.
    bool close() {
        const std::scoped_lock lock(mutex_);
        is_closed_ = true;
        return reads_ == 0;
    }

    void open() {
        const std::scoped_lock lock(mutex_);
        is_closed_ = false;
        opened_.notify_all();
    }

private:
    static constexpr std::chrono::milliseconds max_wait{200};

    std::mutex mutex_;
    std::condition_variable opened_;
    int reads_ = 0;
    bool is_closed_ = false;
};

}  // namespace cathedral::server
