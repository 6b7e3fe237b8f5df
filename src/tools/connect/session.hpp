// `cathedral connect`: a GTP program as a player on a server.
#pragma once

#include <functional>
#include <string>

#include "tools/connect/settings.hpp"

namespace cathedral::connect {

// Plays until `should_stop`. Both functions are called from several threads, but `log` from one at a time.
// Throws if it can't get in at first, or is signed out later. Any other lost connection is tried again for ever.
void run_session(const Settings& settings, const std::function<bool()>& should_stop,
                 const std::function<void(const std::string&)>& log);

}  // namespace cathedral::connect
