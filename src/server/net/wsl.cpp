#include "server/net/wsl.hpp"

#include <sys/utsname.h>

#include <chrono>
#include <cstdlib>
#include <string>

#include "base/strings.hpp"
#include "os/child_process.hpp"

namespace cathedral::server {

namespace {

// WSL 1 shares the addresses of Windows, and has neither. A service inherits no variables, and a kernel may be renamed.
bool is_wsl_2() {
    utsname system{};
    return std::getenv("WSL_INTEROP") != nullptr ||
           (uname(&system) == 0 &&
            std::string_view(system.release).find("microsoft-standard") != std::string_view::npos);
}

// Empty for a WSL that is too old to say, and so has only NAT.
std::string wsl_networking_mode() {
    os::ChildProcess query("wslinfo --networking-mode");
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    std::string output;
    while (!query.output_closed() && std::chrono::steady_clock::now() < deadline)
        output += query.exchange(Seconds(1)).output;
    return std::string(trim(output));
}

}  // namespace

bool runs_behind_wsl_nat() {
    if (!is_wsl_2()) return false;
    const std::string mode = wsl_networking_mode();
    return mode != "mirrored" && mode != "bridged" && mode != "wsl1";
}

}  // namespace cathedral::server
