#include "cli/flags/flags.hpp"

#include <sstream>
#include <utility>

namespace cathedral::cli {

Flag& Flags::add(std::string_view name, std::string_view value, std::string_view help,
                 std::function<void(const std::string&)> set) {
    return flags_.emplace_back(Flag{std::string(name), std::string(value), std::string(help), std::move(set)});
}

Flag& Flags::toggle(std::string_view name, bool& target, std::string_view help) {
    return add(name, "", help, [&target](const std::string& /*given*/) { target = true; });
}

Flag& Flags::text(std::string_view name, std::string_view value, std::string& target, std::string_view help) {
    return add(name, value, with_default(help, target), [&target](const std::string& given) { target = given; });
}

Flag& Flags::text(std::string_view name, std::string_view value, std::optional<std::string>& target,
                  std::string_view help) {
    return add(name, value, help, [&target](const std::string& given) { target = given; });
}

Flag& Flags::real(std::string_view name, std::string_view value, double& target, double least, double most,
                  std::string_view help) {
    std::ostringstream shown;
    shown << target;
    return add(name, value, with_default(help, shown.str()),
               [&target, least, most](const std::string& given) { target = parse_real(given, least, most); });
}

Flag& Flags::real(std::string_view name, std::string_view value, std::optional<double>& target, double least,
                  double most, std::string_view help) {
    return add(name, value, help,
               [&target, least, most](const std::string& given) { target = parse_real(given, least, most); });
}

std::string Flags::with_default(std::string_view help, const std::string& value) {
    return std::string(help) + (value.empty() ? "" : " (default: " + value + ")");
}

}  // namespace cathedral::cli
