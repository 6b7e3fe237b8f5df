#pragma once

#include <cstdlib>
#include <filesystem>

namespace cathedral::os {

// Where the user's own data goes by default. It may not exist yet. Empty if there is no home folder.
inline std::filesystem::path data_folder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value == nullptr ? "" : value);
    };
    if (const auto shared = variable("XDG_DATA_HOME"); !shared.empty()) return shared / "cathedral";
    const auto home = variable("HOME");
    return home.empty() ? home : home / ".local/share/cathedral";
}

}  // namespace cathedral::os
