#pragma once

namespace cathedral::server {

// Whether this is WSL 2 in its default networking mode, where Linux's addresses can't be reached from other devices.
bool runs_behind_wsl_nat();

}  // namespace cathedral::server
