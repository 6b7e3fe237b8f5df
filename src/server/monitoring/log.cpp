#include "server/monitoring/log.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <ctime>

namespace cathedral::server {

namespace {

constexpr std::size_t max_value_length = 300;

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

}  // namespace

void log_event(std::string_view event, LogFields fields) {
    std::string line = "time=" + timestamp() + " event=" + std::string(event);
    for (const auto& [key, value] : fields)
        if (!value.empty()) line += " " + std::string(key) + "=" + printable(value);
    std::fputs((line + "\n").c_str(), stderr);
}

}  // namespace cathedral::server
