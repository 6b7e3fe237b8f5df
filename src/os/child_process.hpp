// A shell command behind three pipes. It never blocks its owner, and never outlives it, however the owner ends.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "base/seconds.hpp"
#include "os/descriptor.hpp"

namespace cathedral::os {

class ChildProcess {
public:
    struct Received {
        std::string output;
        std::string errors;
    };

    // Throws std::system_error if there is no shell or no room for a process. From here on SIGPIPE is ignored.
    explicit ChildProcess(const std::string& command);

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    // Kills the process and everything in its process group.
    ~ChildProcess();

    // Queues text for its standard input.
    void send(std::string_view text) { unsent_ += text; }

    // Writes what is queued, and returns as soon as there is something to read or `timeout` has passed.
    Received exchange(Seconds timeout);

    bool output_closed() const { return output_.number() < 0; }

    // Sends SIGTERM to all that the command started, and waits for them to close the output.
    void ask_to_end(Seconds timeout);

    // Closes its input and waits a little. "exited with status 3", or nothing if it is still running.
    std::optional<std::string> await_exit(Seconds timeout);

private:
    void write_unsent();

    pid_t guard_ = 0;  // leads the process group, and kills it when the lifeline closes
    pid_t id_ = 0;
    Descriptor lifeline_;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    std::string unsent_;
};

}  // namespace cathedral::os
