#include "cli/bulletin.hpp"

#include <unistd.h>

#include <iostream>
#include <utility>

namespace cathedral::cli {

Bulletin::Bulletin() : redraws_(isatty(STDERR_FILENO) != 0) {}

Bulletin::~Bulletin() { std::cerr << erase(); }

void Bulletin::note(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    std::cerr << erase() + line + "\n";
}

void Bulletin::status(const std::string& line) {
    constexpr std::chrono::seconds log_interval{5};
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (!redraws_ && now < next_logged_) return;
    next_logged_ = now + log_interval;
    std::cerr << erase() + line + (redraws_ ? "" : "\n");
    drawn_ = redraws_ ? line.size() : 0;
}

std::string Bulletin::erase() { return drawn_ == 0 ? "" : "\r" + std::string(std::exchange(drawn_, 0), ' ') + "\r"; }

}  // namespace cathedral::cli
