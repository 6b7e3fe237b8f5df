#include <atomic>
#include <future>
#include <mutex>

#include "lab/shards/pool.hpp"
#include "lab/shards/shard.hpp"

namespace cathedral::lab {

namespace {

class ThreadPool : public Pool {
public:
    explicit ThreadPool(int threads) : threads_(threads) {}

    void run(const std::vector<std::string>& shards, const Delivery& deliver, const ShouldStop& should_stop) override {
        std::atomic<std::size_t> next = 0;
        std::atomic<bool> failed = false;
        std::mutex delivering;
        const ShouldStop stopped = [&] { return failed || should_stop(); };
        const auto work = [&] {
            try {
                for (std::size_t index = next++; index < shards.size() && !stopped(); index = next++) {
                    const std::string result = run_shard(shards[index], stopped);
                    const std::scoped_lock lock(delivering);
                    if (!stopped()) deliver(index, result);
                }
            } catch (...) {
                failed = true;
                throw;
            }
        };
        std::vector<std::future<void>> workers(threads_);
        for (auto& worker : workers) worker = std::async(std::launch::async, work);
        for (auto& worker : workers) worker.get();
    }

private:
    int threads_;
};

}  // namespace

std::unique_ptr<Pool> make_thread_pool(int threads) { return std::make_unique<ThreadPool>(threads); }

}  // namespace cathedral::lab
