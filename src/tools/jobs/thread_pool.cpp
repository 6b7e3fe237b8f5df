#include <atomic>
#include <cassert>
#include <future>
#include <mutex>

#include "tools/jobs/pool.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::jobs {

namespace {

class ThreadPool : public Pool {
public:
    ThreadPool(int threads, ShardKinds kinds) : threads_(threads), kinds_(std::move(kinds)) {}

    void run(const std::vector<std::string>& shards, const Delivery& deliver, const ShouldStop& should_stop) override {
        std::atomic<std::size_t> next = 0;
        std::atomic<bool> failed = false;
        std::mutex delivering;
        const ShouldStop stopped = [&] { return failed || should_stop(); };
        const auto work = [&] {
            try {
                for (std::size_t index = next++; index < shards.size() && !stopped(); index = next++) {
                    const std::string result = run_shard(shards[index], kinds_, stopped);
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
    ShardKinds kinds_;
};

}  // namespace

std::unique_ptr<Pool> make_thread_pool(int threads, const ShardKinds& kinds) {
    assert(threads > 0);
    return std::make_unique<ThreadPool>(threads, kinds);
}

}  // namespace cathedral::jobs
