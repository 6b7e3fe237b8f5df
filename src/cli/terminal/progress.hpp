#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace cathedral::cli {

// Standard error, shared by every thread: one status line that is redrawn on a terminal, and notes above it.
class ProgressLog {
public:
    ProgressLog();
    ProgressLog(const ProgressLog&) = delete;
    ProgressLog& operator=(const ProgressLog&) = delete;
    ~ProgressLog();

    void note(const std::string& line);

    // In a log, at most one every five seconds.
    void status(const std::string& line);

private:
    std::string erase();

    bool redraws_;
    std::size_t drawn_ = 0;
    std::chrono::steady_clock::time_point next_logged_;
    std::mutex mutex_;
};

}  // namespace cathedral::cli
