// The web app's files, which the build puts inside the program.
#pragma once

#include <string_view>
#include <vector>

namespace cathedral::server {

struct Asset {
    std::string_view path;  // `/index.html`
    std::string_view hash;  // changes when the content does
    std::string_view content;
    std::string_view gzipped;  // empty when compression gains nothing
};

// Empty in a program that was built without the app. embed_assets.cmake writes the definition.
std::vector<Asset> embedded_assets();

}  // namespace cathedral::server
