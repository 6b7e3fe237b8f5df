#include "cli/flags/flags.hpp"

#include <sstream>
#include <utility>

namespace cathedral::cli {

namespace {

std::string plain_number(double number) {
    std::ostringstream text;
    text.precision(12);  // so that no limit is shown with an exponent
    text << number;
    return text.str();
}

}  // namespace

Flag& Flags::add(std::string_view name, std::string_view value, std::string_view help,
                 std::function<void(const std::string&)> set) {
    return flags_.emplace_back(Flag{std::string(name), std::string(value), std::string(help), std::move(set)});
}

Flag& Flags::toggle(std::string_view name, bool& target, std::string_view help) {
    return add(name, "", help, [&target](const std::string& given) { target = given != "false"; });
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
    const auto set = [&target, least, most](const std::string& given) { target = parse_real(given, least, most); };
    return with_range(add(name, value, with_default(help, plain_number(target)), set), plain_number(least),
                      plain_number(most));
}

Flag& Flags::real(std::string_view name, std::string_view value, std::optional<double>& target, double least,
                  double most, std::string_view help) {
    const auto set = [&target, least, most](const std::string& given) { target = parse_real(given, least, most); };
    return with_range(add(name, value, help, set), plain_number(least), plain_number(most));
}

std::string Flags::with_default(std::string_view help, const std::string& value) {
    return std::string(help) + (value.empty() ? "" : " (default: " + value + ")");
}

Flag& Flags::with_range(Flag& flag, const std::string& least, const std::string& most) {
    flag.range = least + " to " + most;
    return flag;
}

}  // namespace cathedral::cli
