#include "server/players/device_label.hpp"

#include <array>
#include <span>
#include <utility>

namespace cathedral::server {

namespace {

using AgentMark = std::pair<std::string_view, std::string_view>;

// Each also claims to be some of those after it.
constexpr auto browser_marks = std::to_array<AgentMark>({{"Edg", "Edge"},
                                                         {"OPR/", "Opera"},
                                                         {"SamsungBrowser/", "Samsung Internet"},
                                                         {"YaBrowser/", "Yandex Browser"},
                                                         {"Firefox/", "Firefox"},
                                                         {"FxiOS/", "Firefox"},
                                                         {"CriOS/", "Chrome"},
                                                         {"Chrome/", "Chrome"},
                                                         {"Safari/", "Safari"}});
constexpr auto system_marks = std::to_array<AgentMark>({{"Android", "Android"},
                                                        {"iPhone", "iPhone"},
                                                        {"iPad", "iPad"},
                                                        {"CrOS", "ChromeOS"},
                                                        {"Windows", "Windows"},
                                                        {"Macintosh", "Mac"},
                                                        {"Linux", "Linux"}});

std::string first_marked(std::string_view user_agent, std::span<const AgentMark> marks) {
    for (const auto& [mark, name] : marks)
        if (user_agent.find(mark) != std::string_view::npos) return std::string(name);
    return "";
}

}  // namespace

std::string device_label(std::string_view user_agent) {
    const std::string browser = first_marked(user_agent, browser_marks);
    const std::string system = first_marked(user_agent, system_marks);
    return browser + (browser.empty() || system.empty() ? "" : ", ") + system;
}

}  // namespace cathedral::server
