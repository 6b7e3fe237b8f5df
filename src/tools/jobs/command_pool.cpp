#include <optional>
#include <utility>

#include "base/input_error.hpp"
#include "os/child_process.hpp"
#include "tools/jobs/pool.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::jobs {

namespace {

constexpr Seconds time_between_checks{0.1};

// Enough for a driver to close the cluster that it started.
constexpr Seconds exit_timeout{10};

// Calls `take` with each whole line, and keeps the rest.
void take_lines(std::string& pending, const std::string& more, const std::function<void(const std::string&)>& take) {
    std::size_t searched = pending.size();
    pending += more;
    for (std::size_t end = 0; (end = pending.find('\n', searched)) != std::string::npos; searched = 0) {
        const std::string line = pending.substr(0, end);
        pending.erase(0, end + 1);
        take(line);
    }
    if (pending.size() > max_shard_line_length) throw std::runtime_error("the workers wrote a line of over 16 MiB");
}

class CommandPool : public Pool {
public:
    CommandPool(std::string command, std::function<void(const std::string&)> note)
        : command_(std::move(command)), note_(std::move(note)) {}

    CommandPool(const CommandPool&) = delete;
    CommandPool& operator=(const CommandPool&) = delete;

    ~CommandPool() override {
        if (!process_) return;
        if (pending_ > 0)
            process_->ask_to_end(exit_timeout);
        else
            process_->await_exit(exit_timeout);
    }

    void run(const std::vector<std::string>& shards, const Delivery& deliver, const ShouldStop& should_stop) override {
        os::ChildProcess& process = process_ ? *process_ : process_.emplace(command_);
        const std::uint64_t first = next_number_;
        for (const std::string& shard : shards) process.send(to_line({next_number_++, shard}));
        std::vector<bool> delivered(shards.size());
        const auto take = [&](const std::string& line) {
            const Numbered answer = read_answer(line);
            if (answer.number < first || delivered[answer.number - first]) return;  // A shard may be run twice.
            delivered[answer.number - first] = true;
            try {
                deliver(answer.number - first, answer.text);
            } catch (const InputError& error) {
                throw std::runtime_error(std::string("a worker's result is wrong: ") + error.what());
            }
            --pending_;
        };
        for (pending_ = shards.size(); pending_ > 0 && !should_stop();) {
            const os::ChildProcess::Received received = process.exchange(time_between_checks);
            take_lines(errors_, received.errors, note_);
            take_lines(output_, received.output, take);
            if (pending_ > 0 && process.output_closed()) fail_for_exit(process);
        }
    }

private:
    Numbered read_answer(const std::string& line) const {
        const std::optional<Numbered> answer = from_line(line);
        if (!answer || answer->number >= next_number_)
            throw std::runtime_error("the workers wrote " + quote(line) + ", which answers no shard");
        if (answer->text.starts_with(failure_mark))
            throw std::runtime_error("a worker failed: " + answer->text.substr(failure_mark.size()));
        return *answer;
    }

    [[noreturn]] void fail_for_exit(os::ChildProcess& process) {
        const std::string ending = process.await_exit(exit_timeout).value_or("closed its output");
        take_lines(errors_, process.exchange(Seconds(0)).errors, note_);
        throw std::runtime_error("the workers' command " + ending + " with shards still to run: " + command_);
    }

    std::string command_;
    std::function<void(const std::string&)> note_;
    std::optional<os::ChildProcess> process_;
    std::uint64_t next_number_ = 1;
    std::size_t pending_ = 0;
    std::string output_;
    std::string errors_;
};

}  // namespace

std::unique_ptr<Pool> make_command_pool(const std::string& command, std::function<void(const std::string&)> note) {
    return std::make_unique<CommandPool>(command, std::move(note));
}

}  // namespace cathedral::jobs
