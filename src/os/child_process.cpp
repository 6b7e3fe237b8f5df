#include "os/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <thread>

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace cathedral::os {

namespace {

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw_system_error("can't make a pipe for a process");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor non_blocking(Descriptor descriptor) {
    fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
    return descriptor;
}

// Group 0 is a new one.
pid_t spawn_shell(std::string command, const std::array<int, 3>& standard_streams, pid_t group) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream)
        posix_spawn_file_actions_adddup2(&actions, standard_streams[stream], stream);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
    pid_t id = 0;
    const int error = posix_spawn(&id, shell.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "can't start " + shell);
    return id;
}

bool is_transient_error() { return errno == EAGAIN || errno == EINTR; }

std::string read_some(Descriptor& source) {
    std::string text(1 << 16, '\0');
    const ssize_t size = read(source.number(), text.data(), text.size());
    if (size == 0 || (size < 0 && !is_transient_error())) source.close();
    text.resize(std::max<ssize_t>(size, 0));
    return text;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
    // No other thread may spawn before these pipes are marked close-on-exec, or its child would hold them open.
    static std::mutex spawning;
    const std::scoped_lock lock(spawning);
    std::signal(SIGPIPE, SIG_IGN);
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    Pipe errors = make_pipe();
    Pipe lifeline = make_pipe();
    // In a group of its own, whatever the command starts can be killed with it, even after we were killed outright.
    const int idle = lifeline.reading.number();
    guard_ = spawn_shell("trap '' TERM; read -r line; kill -s KILL 0", {idle, idle, idle}, 0);
    id_ = spawn_shell(command, {input.reading.number(), output.writing.number(), errors.writing.number()}, guard_);
    lifeline_ = std::move(lifeline.writing);
    input_ = non_blocking(std::move(input.writing));
    output_ = non_blocking(std::move(output.reading));
    errors_ = non_blocking(std::move(errors.reading));
}

ChildProcess::~ChildProcess() {
    kill(-guard_, SIGKILL);
    kill(id_, SIGKILL);  // It may have left its group.
    for (const pid_t child : {id_, guard_})
        while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
}

// The shell dies at once, so only the end of the output says that what it started has tidied up.
void ChildProcess::ask_to_end(Seconds timeout) {
    kill(-guard_, SIGTERM);
    input_.close();
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!output_closed() && std::chrono::steady_clock::now() < deadline) {
        read_some(output_);
        read_some(errors_);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void ChildProcess::write_unsent() {
    if (unsent_.empty()) return;
    const ssize_t size = write(input_.number(), unsent_.data(), unsent_.size());
    if (size >= 0)
        unsent_.erase(0, size);
    else if (!is_transient_error())
        unsent_.clear();  // It no longer reads, and its silence or its exit will tell the caller.
}

ChildProcess::Received ChildProcess::exchange(Seconds timeout) {
    write_unsent();
    std::array<pollfd, 3> watched{{{output_.number(), POLLIN, 0},
                                   {errors_.number(), POLLIN, 0},
                                   {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
    const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Seconds(0)));
    if (poll(watched.data(), watched.size(), static_cast<int>(milliseconds.count())) < 0 && !is_transient_error())
        throw_system_error("can't wait for a process");
    return {watched[0].revents != 0 ? read_some(output_) : "", watched[1].revents != 0 ? read_some(errors_) : ""};
}

std::optional<std::string> ChildProcess::await_exit(Seconds timeout) {
    write_unsent();
    input_.close();
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (std::chrono::steady_clock::now() < deadline) {
        // Left unreaped, it keeps its number from reuse until the destructor has signalled it.
        siginfo_t ended{};
        if (waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0)
            return (ended.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ") +
                   std::to_string(ended.si_status);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return std::nullopt;
}

}  // namespace cathedral::os
