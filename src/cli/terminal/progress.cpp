#include "cli/terminal/progress.hpp"

#include <unistd.h>

#include <iostream>
#include <utility>

namespace cathedral::cli {

ProgressLog::ProgressLog() : redraws_(isatty(STDERR_FILENO) != 0) {}

ProgressLog::~ProgressLog() { std::cerr << erase(); }

void ProgressLog::note(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    std::cerr << erase() + line + "\n";
}

void ProgressLog::status(const std::string& line) {
    constexpr std::chrono::seconds log_interval{5};
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (!redraws_ && now < next_logged_) return;
    next_logged_ = now + log_interval;
    std::cerr << erase() + line + (redraws_ ? "" : "\n");
    drawn_ = redraws_ ? line.size() : 0;
}

std::string ProgressLog::erase() { return drawn_ == 0 ? "" : "\r" + std::string(std::exchange(drawn_, 0), ' ') + "\r"; }

}  // namespace cathedral::cli
