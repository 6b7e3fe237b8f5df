#include "tools/jobs/shard.hpp"

#include <cassert>
#include <charconv>

#include "tools/jobs/json.hpp"

namespace cathedral::jobs {

namespace {

constexpr int shard_version = 1;

// Another engine's results would be legal, and so would be merged without a word.
std::string engine_mark(std::uint64_t signature) { return CATHEDRAL_VERSION "-" + std::to_string(signature); }

}  // namespace

std::string shard_text(const std::string& kind, std::uint64_t signature, const Json& fields) {
    Json shard{{"version", shard_version}, {"kind", kind}, {"engine", engine_mark(signature)}};
    shard.update(fields);
    return json_text(shard);
}

std::string run_shard(const std::string& shard, const ShardKinds& kinds, const ShouldStop& should_stop) {
    return read_json(shard, [&](const Json& fields) {
        if (fields.at("version") != shard_version)
            throw InputError("the shard is of version " + quote(fields.at("version").dump()) +
                             ", and this program runs version " + std::to_string(shard_version));
        const auto kind = fields.at("kind").get<std::string>();
        const auto found = kinds.find(kind);
        if (found == kinds.end()) throw InputError("no shard is of the kind " + quote(kind));
        const auto& [run, signature] = found->second;
        const std::string mark = engine_mark(signature == nullptr ? 0 : signature());
        if (const auto engine = fields.at("engine").get<std::string>(); engine != mark)
            throw InputError("the shard is for engine " + quote(engine) + ", and this worker has " + quote(mark) +
                             ": its version or its search differs");
        return json_text(run(fields, should_stop));
    });
}

std::string to_line(const Numbered& numbered) {
    assert(numbered.text.find('\n') == std::string::npos);
    return std::to_string(numbered.number) + " " + numbered.text + "\n";
}

std::optional<Numbered> from_line(std::string_view line) {
    Numbered numbered;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), numbered.number);
    line.remove_prefix(end - line.data());
    if (error != std::errc() || !line.starts_with(' ')) return std::nullopt;
    numbered.text = line.substr(1);
    return numbered;
}

}  // namespace cathedral::jobs
