// Grows a book in a folder, pass by pass. The book depends only on its start, the search and the number of passes:
// not on the machine, the workers or interruptions.
#pragma once

#include <filesystem>

#include "engine/book/book.hpp"
#include "os/descriptor.hpp"
#include "tools/jobs/pool.hpp"

namespace cathedral::book {

class Grower {
public:
    using Progress = std::function<void(std::size_t shards_done, std::size_t shards)>;

    // Carries on from the folder's book, or else from `start`. Throws InputError if the folder can't be used.
    Grower(const std::filesystem::path& folder, Book start);

    const Book& book() const { return book_; }

    const std::filesystem::path& book_file() const { return book_file_; }

    // Whether the folder had a book already.
    bool resumed() const { return resumed_; }

    // Lets this program's search add to what another began.
    void accept_new_search() const;

    // False if it was stopped. The shards that were finished are kept for the next try.
    // Throws InputError if the folder was made with another search.
    bool run_pass(jobs::Pool& pool, const jobs::ShouldStop& should_stop, const Progress& progress);

private:
    os::Descriptor lock_;
    std::filesystem::path book_file_;
    std::filesystem::path journal_file_;
    bool resumed_;
    Book book_;
};

// The path itself, or the book in it if it is a Grower's folder.
std::filesystem::path book_file_at(const std::filesystem::path& path);

}  // namespace cathedral::book
