#include "server/monitoring/log.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <optional>

#include "server/monitoring/log_queue.hpp"

namespace cathedral::server {

namespace {

constexpr std::size_t max_value_length = 300;
constexpr std::size_t max_log_backlog_bytes = std::size_t{1} << 20;
constexpr std::chrono::seconds max_flush_time(2);

std::string timestamp() {
    using std::chrono::milliseconds, std::chrono::system_clock;
    const auto now = system_clock::now();
    const std::time_t whole_seconds = system_clock::to_time_t(now);
    std::tm parts{};
    gmtime_r(&whole_seconds, &parts);
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S.", &parts);
    const auto thousandths = std::chrono::duration_cast<milliseconds>(now.time_since_epoch()).count() % 1000;
    return text.data() + std::to_string(1000 + thousandths).substr(1) + "Z";
}

std::string printable(std::string_view value) {
    std::string text;
    for (const char letter : value.substr(0, max_value_length)) {
        if (letter == '"' || letter == '\\') text += '\\';
        text += letter >= ' ' && letter <= '~' ? letter : '?';
    }
    return text.find_first_of(" =\\") == std::string::npos ? text : '"' + text + '"';
}

std::string line_for(std::string_view event, LogFields fields) {
    std::string line = "time=" + timestamp() + " event=" + std::string(event);
    for (const auto& [key, value] : fields)
        if (!value.empty()) line += " " + std::string(key) + "=" + printable(value);
    return line + "\n";
}

struct LogOutput {
    // A file has no reader to wait for, and written directly it has every line up to a crash.
    LogOutput() {
        struct stat status {};
        if (fstat(STDERR_FILENO, &status) == 0 && !S_ISREG(status.st_mode))
            queue.emplace(STDERR_FILENO, max_log_backlog_bytes);
    }

    std::optional<LogQueue> queue;
    std::uint64_t dropped = 0;
    std::uint64_t reported = 0;
};

LogOutput& log_output() {
    static LogOutput output;
    return output;
}

}  // namespace

void log_event(std::string_view event, LogFields fields) {
    LogOutput& output = log_output();
    std::string text = line_for(event, fields);
    if (const std::uint64_t gap = output.dropped - output.reported; gap > 0)
        text.insert(0, line_for("log-dropped", {{"lines", std::to_string(gap)}}));
    if (!output.queue)
        std::fputs(text.c_str(), stderr);
    else if (output.queue->try_push(text))
        output.reported = output.dropped;
    else
        ++output.dropped;
}

std::uint64_t dropped_log_lines() { return log_output().dropped; }

void flush_log() {
    if (auto& queue = log_output().queue) queue->flush(max_flush_time);
}

}  // namespace cathedral::server
