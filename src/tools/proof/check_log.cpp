#include "tools/proof/check_log.hpp"

#include "base/input_error.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::proof {

namespace {

NodeFile open_check_log(const std::filesystem::path& path) {
    constexpr std::string_view header = R"({"checked":1})";
    if (!exists(path)) NodeFile::create(path, header);
    try {
        NodeFile file(path);
        if (file.header() != header) throw InputError("it has another header");
        return file;
    } catch (const InputError&) {
        throw InputError(path.string() + " can't be read as a log of checks, version 1. Use another folder");
    }
}

}  // namespace

CheckLog::CheckLog(const std::filesystem::path& folder)
    : lock_(os::claim_folder(folder, "cathedral verify")), file_(open_check_log(folder / "checked.bin")) {
    for (std::uint64_t number = 0; number < file_.size(); ++number)
        jobs::read_json(file_.read(number), [&](const jobs::Json& fields) {
            seconds_[fields.at("shard").get<std::uint64_t>()] = fields.at("cpu_seconds");
        });
}

std::optional<double> CheckLog::find(std::uint64_t shard) const {
    const auto found = seconds_.find(shard);
    return found == seconds_.end() ? std::nullopt : std::optional(found->second);
}

void CheckLog::add(std::uint64_t shard, double cpu_seconds) {
    file_.append(json_text(jobs::Json{{"shard", shard}, {"cpu_seconds", cpu_seconds}}));
}

}  // namespace cathedral::proof
