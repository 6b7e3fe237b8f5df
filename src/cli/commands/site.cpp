#include <filesystem>
#include <iostream>
#include <set>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "os/files.hpp"
#include "server/net/assets.hpp"

namespace cathedral::cli {

namespace {

// Lists what was ever written to the folder, so that an update replaces nothing else. A line is a checksum and a path.
constexpr std::string_view site_list_name = ".cathedral-site";
constexpr std::string_view site_list_header = "cathedral site 1\n";

std::string site_entry(std::string_view path, std::string_view content) {
    return std::to_string(checksum(content)) + " " + std::string(path);
}

bool file_holds(const std::filesystem::path& file, std::string_view text) {
    return std::filesystem::is_regular_file(file) && os::read_file(file).find(text) != std::string::npos;
}

// 205791e wrote no list.
bool is_unlisted_copy(const std::filesystem::path& folder) {
    return file_holds(folder / "manifest.webmanifest", "\"Cathedral\"") &&
           file_holds(folder / "sw.js", "cathedral-openings") && file_holds(folder / "index.html", "./assets/index-");
}

// Throws InputError if the folder is no place for the app.
std::set<std::string> own_files_in(const std::filesystem::path& folder, const std::vector<server::Asset>& assets) {
    const auto refusal = [&] {
        return InputError(quote(folder.string()) + " is neither an empty folder nor a copy of the app");
    };
    if (folder.empty()) throw refusal();
    if (!exists(folder)) return {};
    if (!is_directory(folder)) throw refusal();
    std::set<std::string> entries;
    const std::filesystem::path list = folder / site_list_name;
    const bool is_listed = exists(list);
    if (is_listed) {
        const std::string text = os::read_file(list);
        if (!text.starts_with(site_list_header)) throw InputError(list.string() + " is not a list of version 1");
        for (const std::string_view line : split(trim(std::string_view(text).substr(site_list_header.size())), '\n'))
            entries.emplace(line);
    } else if (!is_empty(folder) && !is_unlisted_copy(folder)) {
        throw refusal();
    }
    for (const server::Asset& asset : assets) {
        const std::filesystem::path file = folder / asset.path.substr(1);
        if (!exists(file)) continue;
        const std::string content = os::read_file(file);
        const bool is_new_entry = entries.insert(site_entry(asset.path, content)).second;
        if (is_listed && is_new_entry && content != asset.content)
            throw InputError(file.string() + " was changed by someone else, and would be replaced; move it away first");
    }
    return entries;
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
        const std::filesystem::path folder = folder_;
        std::set<std::string> entries = own_files_in(folder, assets);
        for (const server::Asset& asset : assets) entries.insert(site_entry(asset.path, asset.content));
        std::string list(site_list_header);
        for (const std::string& entry : entries) list.append(entry).append("\n");
        const os::Descriptor lock = os::claim_folder(folder, "cathedral site");
        os::replace_file(folder / site_list_name, list);
        // The files that name others come last, so that a visitor during an update never meets a missing one.
        for (const bool is_last : {false, true})
            for (const server::Asset& asset : assets) {
                if ((asset.path == "/index.html" || asset.path == "/sw.js") != is_last) continue;
                const std::filesystem::path file = folder / asset.path.substr(1);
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
