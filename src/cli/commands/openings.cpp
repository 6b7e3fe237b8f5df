#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/reports/openings_report.hpp"
#include "os/files.hpp"
#include "tools/book/grower.hpp"

namespace cathedral::cli {

namespace {

class Openings : public Command {
public:
    void describe(Flags& flags) override {
        game_.describe(flags);
        flags.add("--book", "FILE", "Read a book from `cathedral book`", [this](const std::string& path) {
            own_book_ = book::decode(os::read_file(book::book_file_at(path)));
        });
        flags.toggle("--json", json_, "Print JSON");
    }

    void run() override {
        const book::Book& book = own_book_ ? *own_book_ : book::built_in_book();
        const Position position = game_.round().position();
        if (!book::suits(position.rules()))
            throw InputError("--rules: the book has no openings for " + to_string(position.rules()) +
                             "; without --rules, the last table compares standard with balanced");
        if (book.entries.empty()) throw InputError("--book: the book is empty until it has had a pass");
        if (position.cathedral_due()) {
            const book::Findings findings = book::findings_in(book, opponent(position.mover()));
            std::cout << (json_ ? findings_json(findings) : findings_text(findings));
        } else {
            const book::Advice advice = book::advice_for(book, position);
            std::cout << (json_ ? advice_json(advice) : advice_text(advice, position.mover()));
        }
    }

private:
    GameFlags game_;
    std::optional<book::Book> own_book_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_openings() { return std::make_unique<Openings>(); }

}  // namespace cathedral::cli
