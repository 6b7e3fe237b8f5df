#include "tools/book/grower.hpp"

#include <fcntl.h>

#include <map>
#include <utility>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "os/files.hpp"
#include "tools/book/growth_pass.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::book {

namespace {

// The results of the pass in progress, each under its shard's checksum and its own. Whatever is damaged, or belongs to
// another pass or version, matches no shard, which is then run again.
class Journal {
public:
    explicit Journal(const std::filesystem::path& path)
        : failure_("can't write " + path.string()),
          file_(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
        if (file_.number() < 0) os::throw_system_error(failure_);
        const std::string earlier = os::read_file(path);
        for (const std::string_view line : split(earlier, '\n')) {
            const auto by_shard = jobs::from_line(line);
            const auto result = by_shard ? jobs::from_line(by_shard->text) : std::nullopt;
            if (by_shard && result && result->number == checksum(result->text))
                results_[by_shard->number] = result->text;
        }
        os::write_all(file_, "\n", failure_);  // A crash may have cut the last line short.
    }

    std::string result_of(const std::string& shard) const {
        const auto found = results_.find(checksum(shard));
        return found == results_.end() ? "" : found->second;
    }

    void add(const std::string& shard, const std::string& result) const {
        os::write_all(file_, std::to_string(checksum(shard)) + " " + jobs::to_line({checksum(result), result}),
                      failure_);
    }

private:
    std::string failure_;
    os::Descriptor file_;
    std::map<std::uint64_t, std::string> results_;
};

Book read_book(const std::filesystem::path& path) {
    const std::string bytes = os::read_file(path);
    try {
        return decode(bytes);
    } catch (const InputError& error) {
        throw InputError(path.string() + ": " + error.what());
    }
}

}  // namespace

Grower::Grower(const std::filesystem::path& folder, Book start)
    : lock_(os::claim_folder(folder, "cathedral book")),
      book_file_(book_file_at(folder)),
      journal_file_(folder / "pass.log"),
      resumed_(std::filesystem::exists(book_file_)),
      book_(std::move(start)) {
    if (resumed_)
        book_ = read_book(book_file_);
    else
        os::replace_file(book_file_, encode(book_));
}

bool Grower::run_pass(jobs::Pool& pool, const jobs::ShouldStop& should_stop, const Progress& progress) {
    const GrowthPass pass(book_);
    const Journal journal(journal_file_);
    const std::vector<std::string> shards = pass.shards();
    std::vector<std::string> results;
    std::vector<std::string> missing;
    std::vector<std::size_t> places;
    for (const std::string& shard : shards) {
        if (!results.emplace_back(journal.result_of(shard)).empty()) continue;
        missing.push_back(shard);
        places.push_back(results.size() - 1);
    }
    std::size_t done = shards.size() - missing.size();
    progress(done, shards.size());
    const auto deliver = [&](std::size_t index, const std::string& result) {
        pass.check(places[index], result);
        journal.add(missing[index], result);
        results[places[index]] = result;
        progress(++done, shards.size());
    };
    pool.run(missing, deliver, should_stop);
    if (done < shards.size()) return false;
    book_ = pass.merged(results);
    os::replace_file(book_file_, encode(book_));
    std::filesystem::remove(journal_file_);
    return true;
}

std::filesystem::path book_file_at(const std::filesystem::path& path) {
    std::error_code left_to_the_reader;
    return std::filesystem::is_directory(path, left_to_the_reader) ? path / "book.bin" : path;
}

}  // namespace cathedral::book
