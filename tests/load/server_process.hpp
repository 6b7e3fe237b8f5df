// A server of the benchmark's own, on loopback, with a database that is deleted afterwards. Linux only.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "os/child_process.hpp"

namespace cathedral::load {

// `process` is a process id, or "self".
double processor_seconds(const std::string& process);

class ServerProcess {
public:
    // The database goes in a new folder inside `parent`, and is a copy of `stored` if that is given. Throws if the
    // server doesn't start.
    ServerProcess(const std::string& program, const std::filesystem::path& parent, const std::filesystem::path& stored);

    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;

    ~ServerProcess() { stop(); }

    std::uint16_t port() const { return port_; }

    const std::string& id() const { return id_; }

    double resident_bytes() const;

private:
    void stop();

    std::filesystem::path folder_;
    std::optional<os::ChildProcess> process_;
    std::string id_;
    std::uint16_t port_ = 0;
};

}  // namespace cathedral::load
