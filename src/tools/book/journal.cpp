#include "tools/book/journal.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::book {

namespace {

// The folder vouches for the search, so every key has the mark of the first release, and a journal outlasts an upgrade.
std::uint64_t journal_key(const std::string& shard) {
    jobs::Json fields = jobs::Json::parse(shard);
    fields["engine"] = "0.1.0-896801";
    return checksum(json_text(fields));
}

}  // namespace

Journal::Journal(const std::filesystem::path& path)
    : Journal(path, std::filesystem::exists(path) ? os::read_file(path) : "") {}

Journal::Journal(const std::filesystem::path& path, const std::string& earlier) : file_(path, earlier.size()) {
    // A journal starts with an empty line, for which a power cut may leave zeros.
    if (!earlier.empty() && earlier.front() != '\n' && earlier.front() != '\0')
        throw InputError(path.string() + " is not a journal of cathedral book; move it, or use another folder");
    for (const std::string_view line : split(earlier, '\n')) {
        const auto by_shard = jobs::from_line(line);
        const auto result = by_shard ? jobs::from_line(by_shard->text) : std::nullopt;
        if (by_shard && result && result->number == checksum(result->text)) results_[by_shard->number] = result->text;
    }
    file_.append("\n");  // A crash may have cut the last line short.
}

std::string Journal::result_of(const std::string& shard) const {
    const auto found = results_.find(journal_key(shard));
    return found == results_.end() ? "" : found->second;
}

// Not synced: that would hold up a cluster, to save a few seconds' work after a power cut.
void Journal::add(const std::string& shard, const std::string& result) {
    file_.append(std::to_string(journal_key(shard)) + " " + jobs::to_line({checksum(result), result}));
}

}  // namespace cathedral::book
