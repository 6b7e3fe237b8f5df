#include "tools/arena/client.hpp"

#include <algorithm>
#include <cassert>
#include <sstream>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "json/json.hpp"

namespace cathedral::arena {

namespace {

constexpr Seconds stop_check_interval{0.05};
constexpr Seconds time_to_exit{0.5};

// On a busy machine, the exit status can come well after the end of the output.
constexpr Seconds time_to_learn_status{3};
constexpr std::size_t errors_kept = 2000;
constexpr std::size_t max_printable_length = 200;

}  // namespace

std::string printable(std::string_view text) {
    return std::string(trim(without_controls(valid_utf8(text.substr(0, max_printable_length)))));
}

Client::Client(const std::string& command, std::string label, Callbacks callbacks)
    : process_(command), label_(std::move(label)), callbacks_(std::move(callbacks)) {}

std::string Client::ask(const std::string& command, Seconds limit) {
    assert(command.find('\n') == std::string::npos);
    if (!trim(unread_).empty()) throw BotFault("wrote " + quote(trim(unread_)) + " without being asked");
    trace(" < ", command);
    process_.send(command + "\n");
    const std::string reply = read_reply(command, limit);
    std::string text(trim(reply.substr(1)));
    if (reply.front() == '?') throw Refused("refused '" + command + "': " + printable(text));
    return text;
}

void Client::close(const std::string& last_command) {
    trace(" < ", last_command);
    if (!last_command.empty()) process_.send(last_command + "\n");
    process_.await_exit(time_to_exit);
}

std::string Client::read_reply(const std::string& command, Seconds limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (true) {
        if (callbacks_.should_stop && callbacks_.should_stop()) throw Stopped();
        const Seconds left = deadline - std::chrono::steady_clock::now();
        receive(std::min(left, stop_check_interval));
        if (unread_.size() > max_reply_length)
            throw BotFault("flooded its answer to '" + command + "' with over " + std::to_string(max_reply_length) +
                           " bytes");
        if (const std::size_t start = unread_.find_first_not_of(" \t\n"); start != std::string::npos) {
            if (unread_[start] != '=' && unread_[start] != '?')
                throw BotFault("answered '" + command + "' with " + quote(trim(unread_)) +
                               ", which starts with neither = nor ?");
            if (const std::size_t end = unread_.find("\n\n", start); end != std::string::npos)
                return std::exchange(unread_, unread_.substr(end + 2)).substr(start, end - start);
        }
        if (process_.output_closed()) throw BotFault("was sent '" + command + "' and " + describe_end());
        if (left <= Seconds(0)) {
            std::ostringstream message;
            message << "didn't answer '" << command << "' within " << limit.count() << " s";
            throw NoAnswer(message.str() + (trim(unread_).empty() ? "" : " (an answer ends with an empty line)"));
        }
    }
}

void Client::receive(Seconds timeout) {
    os::ChildProcess::Received received = process_.exchange(timeout);
    trace(" ! ", received.errors);
    trace(" > ", received.output);
    std::erase(received.output, '\r');
    unread_ += received.output;
    recent_errors_ += received.errors;
    if (recent_errors_.size() > errors_kept) recent_errors_.erase(0, recent_errors_.size() - errors_kept);
}

std::string Client::describe_end() {
    const std::string end = process_.await_exit(time_to_learn_status).value_or("closed its output");
    receive(Seconds(0));
    const std::string last_words = printable(split(trim(recent_errors_), '\n').back());
    return last_words.empty() ? end : end + ": " + last_words;
}

void Client::trace(std::string_view direction, std::string_view lines) const {
    if (!callbacks_.trace) return;
    for (const std::string_view line : split(lines, '\n'))
        if (!line.empty()) callbacks_.trace(label_ + std::string(direction) + printable(line));
}

}  // namespace cathedral::arena
