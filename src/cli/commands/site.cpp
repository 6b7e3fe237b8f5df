#include <filesystem>
#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "os/files.hpp"
#include "server/net/assets.hpp"

namespace cathedral::cli {

namespace {

// So that an update never overwrites somebody's own index.html.
bool may_hold_site(const std::filesystem::path& folder) {
    if (!std::filesystem::exists(folder)) return true;
    if (!std::filesystem::is_directory(folder)) return false;
    const std::filesystem::path manifest = folder / "manifest.webmanifest";
    return std::filesystem::is_empty(folder) ||
           (std::filesystem::exists(manifest) && os::read_file(manifest).find("\"Cathedral\"") != std::string::npos);
}

class StaticSite : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FOLDER", "FOLDER", folder_, "A new or empty folder, or one that holds an earlier copy").required =
            true;
    }

    void run() override {
        const std::vector<server::Asset> assets = server::embedded_assets();
        if (assets.empty()) throw std::runtime_error("this program was built without the web app");
        if (folder_.empty() || !may_hold_site(folder_))
            throw InputError(quote(folder_) + " is neither an empty folder nor a copy of the app");
        // The files that name others come last, so that a visitor during an update never meets a missing one.
        for (const bool is_last : {false, true})
            for (const server::Asset& asset : assets) {
                if ((asset.path == "/index.html" || asset.path == "/sw.js") != is_last) continue;
                const std::filesystem::path file = std::filesystem::path(folder_) / asset.path.substr(1);
                std::filesystem::create_directories(file.parent_path());
                os::replace_file(file, asset.content);
            }
        std::cout << "Wrote " << assets.size() << " files to " << folder_ << '\n';
    }

private:
    std::string folder_;
};

}  // namespace

std::unique_ptr<Command> make_site() { return std::make_unique<StaticSite>(); }

}  // namespace cathedral::cli
