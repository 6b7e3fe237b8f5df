#include "tools/book/grower.hpp"

#include <utility>

#include "base/input_error.hpp"
#include "os/files.hpp"
#include "tools/book/growth_pass.hpp"
#include "tools/book/journal.hpp"
#include "tools/jobs/folder_signature.hpp"

namespace cathedral::book {

namespace {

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
    if (resumed_) {
        book_ = read_book(book_file_);
        return;
    }
    if (std::filesystem::exists(journal_file_))
        throw InputError(folder.string() + " holds a pass.log but no book.bin; move it, or use another folder");
    accept_new_search();
    os::replace_file(book_file_, encode(book_));
}

void Grower::accept_new_search() const { jobs::record_signature(book_file_.parent_path(), search_signature()); }

bool Grower::run_pass(jobs::Pool& pool, const jobs::ShouldStop& should_stop, const Progress& progress) {
    jobs::check_signature(book_file_.parent_path(), search_signature());
    const GrowthPass pass(book_);
    Journal journal(journal_file_);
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
