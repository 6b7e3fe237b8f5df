#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/pool_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "os/files.hpp"
#include "tools/book/grower.hpp"
#include "tools/book/survey.hpp"
#include "tools/jobs/folder_signature.hpp"

namespace cathedral::cli {

namespace {

// More would overflow the tallies.
constexpr std::uint32_t max_passes = 20000;
constexpr std::uint32_t max_book_playouts = 4'000'000;
constexpr std::size_t max_exported_bytes = 299'000;

std::string summary_of(const book::Book& book) {
    int rounds = 0;
    for (const auto& start : book.tallies)
        for (const book::Tally& tally : start) rounds += tally.rounds;
    return "after pass " + std::to_string(book.passes) + ": " + std::to_string(book.entries.size()) +
           " positions and " + std::to_string(rounds) + " rounds of self-play";
}

// Whether the file holds nothing that the grown book lacks, as far as can be told.
bool is_earlier_export(const std::filesystem::path& file, const std::string& bytes, const book::Book& grown) {
    const bool is_a_folders_own = file.filename() == "book.bin" && exists(jobs::signature_file(file.parent_path()));
    if (is_a_folders_own || bytes.size() > max_exported_bytes) return false;
    try {
        const book::Book earlier = book::decode(bytes);
        return earlier.seed == grown.seed && earlier.playouts == grown.playouts && earlier.passes <= grown.passes;
    } catch (const InputError&) {
        return false;
    }
}

void check_export(const std::filesystem::path& target, const std::filesystem::path& whole_book, const book::Book& grown,
                  bool force) {
    const auto refusal = [&](const std::string& why) {
        return InputError("--export: " + quote(target.string()) + why);
    };
    std::error_code missing;
    if (target.filename().empty() || is_directory(target, missing)) throw refusal(" is not the name of a file");
    if (equivalent(target, whole_book, missing)) throw refusal(" is the whole book, which would be cut down");
    if (is_regular_file(target, missing) && !is_empty(target)) {
        const std::string bytes = os::read_file(target);
        if (!book::looks_like_book(bytes)) throw refusal(" is there already, and is not an opening book");
        if (!force && !is_earlier_export(target, bytes, grown))
            throw refusal(" holds another book; name a new file, or add --force to replace it");
    }
    if (access((exists(target, missing) ? target : absolute(target).parent_path()).c_str(), W_OK) != 0)
        throw refusal(std::string(" can't be written: ") + std::strerror(errno));
}

class BookCommand : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("FOLDER", "DIR", folder_, "Where the book is kept, and resumed from").required = true;
        flags.integer("--passes", "N", passes_, 0, max_passes,
                      "Stop once the book has had this many passes in all (default: at Ctrl-C)");
        flags.toggle("--deepen", deepen_, "Start a new folder from the built-in book, and not from nothing");
        flags.integer("--playouts", "N", playouts_, 1, max_book_playouts,
                      "The lightest search of a position; all other work is in proportion (default: 20000)");
        flags.integer("--seed", "N", seed_, 0, UINT64_MAX, "Seeds every search and round (default: 1)");
        flags.text("--export", "FILE", export_, "At the end, write the book here, cut to under 300 KB");
        flags.toggle("--force", force_, "Let --export replace another book");
        flags.toggle("--new-search", new_search_, "Carry on with a folder that a different search began");
        workers_.describe(flags);
    }

    void run() override {
        book::Grower grower(folder_.value_or(""), start());
        check_flags(grower.book(), grower.book_file().string());
        if (export_) {
            // Before the work too, and not just hours later.
            book::Book planned = grower.book();
            planned.passes = std::max(planned.passes, passes_.value_or(0));
            check_export(*export_, grower.book_file(), planned, force_);
        }
        if (new_search_) grower.accept_new_search();
        if (!grow(grower)) {
            const std::string news =
                "stopped in pass " + std::to_string(grower.book().passes + 1) + "; the same command carries on";
            if (passes_) throw std::runtime_error(news + (export_ ? ", and exports at the end" : ""));
            std::cerr << news << '\n';
        }
        if (export_) {
            check_export(*export_, grower.book_file(), grower.book(), force_);
            os::replace_file(*export_, encode(trimmed(grower.book(), max_exported_bytes)));
        }
        std::cout << export_.value_or(grower.book_file().string()) << '\n';
    }

private:
    book::Book start() const {
        if (deepen_) {
            check_flags(book::built_in_book(), "the built-in book");
            return book::built_in_book();
        }
        book::Book book;
        book.seed = seed_.value_or(book.seed);
        book.playouts = playouts_.value_or(book.playouts);
        return book;
    }

    void check_flags(const book::Book& book, const std::string& name) const {
        if (seed_.value_or(book.seed) != book.seed || playouts_.value_or(book.playouts) != book.playouts)
            throw InputError(name + " was grown with --seed " + std::to_string(book.seed) + " --playouts " +
                             std::to_string(book.playouts) + "; leave those flags out to carry on with it");
    }

    bool grow(book::Grower& grower) const {
        const InterruptGuard guard;
        ProgressLog log;
        const std::unique_ptr<jobs::Pool> pool = workers_.pool(log);
        const auto progress = [&](std::size_t done, std::size_t shards) {
            log.status("pass " + std::to_string(grower.book().passes + 1) +
                       (passes_ ? " of " + std::to_string(*passes_) : "") + ": " + std::to_string(done) + " of " +
                       std::to_string(shards) + " shards");
        };
        if (grower.resumed() || deepen_)
            log.note("carrying on from " + (grower.resumed() ? grower.book_file().string() : "the built-in book") +
                     ", " + summary_of(grower.book()));
        while (grower.book().passes < passes_.value_or(max_passes)) {
            if (!grower.run_pass(*pool, InterruptGuard::raised, progress)) return false;
            log.note(summary_of(grower.book()));
        }
        return true;
    }

    std::optional<std::string> folder_;
    std::optional<std::uint32_t> passes_;
    bool deepen_ = false;
    std::optional<std::uint32_t> playouts_;
    std::optional<std::uint64_t> seed_;
    std::optional<std::string> export_;
    bool force_ = false;
    bool new_search_ = false;
    PoolFlags workers_;
};

}  // namespace

std::unique_ptr<Command> make_book() { return std::make_unique<BookCommand>(); }

}  // namespace cathedral::cli
