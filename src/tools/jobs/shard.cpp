#include "tools/jobs/shard.hpp"

#include <cassert>
#include <charconv>

#include "base/random.hpp"
#include "network/weights.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::jobs {

namespace {

constexpr int shard_version = 1;

// Another engine's results would be legal, and so would be merged without a word.
const std::string& engine_mark() {
    static const std::string mark = CATHEDRAL_VERSION "-" + std::to_string(checksum(embedded::weights()) % 1'000'000);
    return mark;
}

}  // namespace

std::string shard_text(const std::string& kind, const Json& fields) {
    Json shard{{"version", shard_version}, {"kind", kind}, {"engine", engine_mark()}};
    shard.update(fields);
    return json_text(shard);
}

std::string run_shard(const std::string& shard, const ShardKinds& kinds, const ShouldStop& should_stop) {
    return read_json(shard, [&](const Json& fields) {
        if (fields.at("version") != shard_version)
            throw InputError("the shard is of version " + quote(fields.at("version").dump()) +
                             ", and this program runs version " + std::to_string(shard_version));
        const auto kind = fields.at("kind").get<std::string>();
        if (const auto engine = fields.value("engine", engine_mark()); engine != engine_mark())
            throw InputError("the shard is for engine " + quote(engine) + ", and this worker has " +
                             quote(engine_mark()));
        if (const auto found = kinds.find(kind); found != kinds.end())
            return json_text(found->second(fields, should_stop));
        throw InputError("no shard is of the kind " + quote(kind));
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
