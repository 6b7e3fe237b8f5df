#include "tools/arena/bot_files.hpp"

#include <algorithm>

#include "tools/arena/client.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::arena {

namespace {

constexpr std::array<const char*, 3> origin_names{"named", "on PATH", "in a folder"};

Origin read_origin(const std::string& name) {
    const auto found = std::find(origin_names.begin(), origin_names.end(), name);
    if (found == origin_names.end()) throw InputError(quote(name) + " is no way of finding a file");
    return static_cast<Origin>(found - origin_names.begin());
}

}  // namespace

void BotFiles::add_outputs(const std::set<std::string>& names) {
    for (const std::string& name : names) {
        inputs.erase(name);
        outputs.insert(name);
    }
}

// Files come and go in a folder, which may be one for logs. One that matters is named by another, which then differs.
std::optional<std::string> difference(const BotFiles& earlier, const BotFiles& now, Comparison comparison) {
    const bool shared = comparison == Comparison::shared;
    for (const auto& [name, file] : earlier.inputs) {
        if (now.outputs.contains(name) || (shared && file.origin == Origin::on_path)) continue;
        const auto found = now.inputs.find(name);
        if (found == now.inputs.end() && !shared && file.origin != Origin::in_folder)
            return printable(name) + " is missing";
        if (found != now.inputs.end() && found->second.digest != file.digest) return printable(name) + " differs";
    }
    if (comparison != Comparison::all) return std::nullopt;
    for (const auto& [name, file] : now.inputs)
        if (file.origin != Origin::in_folder && !earlier.inputs.contains(name) && !earlier.outputs.contains(name))
            return printable(name) + " is new";
    return std::nullopt;
}

jobs::Json write_files(const BotFiles& files) {
    jobs::Json inputs = jobs::Json::object();
    for (const auto& [name, file] : files.inputs)
        inputs[name] = {{"blake2b", file.digest}, {"found", origin_names[static_cast<std::size_t>(file.origin)]}};
    return {{"inputs", inputs}, {"outputs", files.outputs}};
}

BotFiles read_files(const jobs::Json& fields) {
    BotFiles files{.outputs = fields.at("outputs").get<std::set<std::string>>()};
    for (const auto& [name, file] : fields.at("inputs").items())
        files.inputs[name] = {file.at("blake2b").get<std::string>(), read_origin(file.at("found").get<std::string>())};
    return files;
}

}  // namespace cathedral::arena
