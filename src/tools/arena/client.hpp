// The controller's end of GTP, for a program that can't be trusted to speak it.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/seconds.hpp"
#include "os/child_process.hpp"

namespace cathedral::arena {

// How the caller watches and ends the work. Both are called from several threads, and either may be empty.
struct Callbacks {
    std::function<bool()> should_stop;
    std::function<void(const std::string&)> trace;  // gets each line sent to a bot or written by it
};

// Thrown out of any wait once should_stop says so.
struct Stopped : std::exception {};

// A bot did something that loses the match. The message follows the bot's name: "exited with status 3".
class BotFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class NoAnswer : public BotFault {
public:
    using BotFault::BotFault;
};

// An answer that starts with `?`. Unlike other faults, it leaves the client fit for use.
class Refused : public BotFault {
public:
    using BotFault::BotFault;
};

// A bot's words as one short line of valid UTF-8, with nothing that could steer a terminal.
std::string printable(std::string_view text);

class Client {
public:
    static constexpr std::size_t max_reply_length = 1 << 16;

    // The label starts each traced line.
    Client(const std::string& command, std::string label, Callbacks callbacks);

    // The text of a successful reply. Throws BotFault for anything else.
    std::string ask(const std::string& command, Seconds limit);

    // Sends a last command, if there is one, and gives the program a moment to end by itself.
    void close(const std::string& last_command);

private:
    std::string read_reply(const std::string& command, Seconds limit);
    void receive(Seconds timeout);
    std::string describe_end();
    void trace(std::string_view direction, std::string_view lines) const;

    os::ChildProcess process_;
    std::string label_;
    Callbacks callbacks_;
    std::string unread_;
    std::string recent_errors_;
};

}  // namespace cathedral::arena
