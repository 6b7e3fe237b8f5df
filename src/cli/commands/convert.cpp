#include <algorithm>
#include <filesystem>
#include <iostream>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/output_file.hpp"
#include "cli/flags/record_flags.hpp"
#include "records/format_names.hpp"

namespace cathedral::cli {

namespace {

RecordFormat format_by_name(const std::string& path) {
    const std::string ending = lower_case(std::filesystem::path(path).extension().string());
    if (ending == ".svg" || ending == ".png") throw InputError("convert writes records; `cathedral render` draws");
    if (ending == ".csv" || ending == ".tsv" || ending == ".xlsx")
        throw InputError("tables are read, but not written: name a .sgf, .txt or .cathedral file, or give --to");
    return parse_format(format_for_ending(ending));
}

// One round as a match of its own.
Record round_of(const Record& record, std::size_t index) {
    return *RecordReader(to_string(Record{record.match, {record.trees[index]}})).next();
}

class Convert : public Command {
public:
    void describe(Flags& flags) override {
        source_.describe_file(flags).required = true;
        output_.describe(flags, "OUTPUT", "The file to write (default: standard output)");
        flags.add("--to", "FORMAT", "sgf, list or course (default: list for .txt, course for .cathedral, else sgf)",
                  [this](const std::string& text) { format_ = parse_format(text); });
        source_.describe_defaults(flags);
        source_.describe_game(flags, "all");
        source_.describe_round(flags, "all");
    }

    void run() override {
        const RecordFormat format = format_ ? *format_ : format_by_name(output_.path().value_or(""));
        std::string text;
        std::size_t rounds = 0;
        source_.read([&](Record& record, bool is_chosen) {
            if (!is_chosen) return;
            if (source_.names_moment()) record = round_of(record, source_.round_in(record));
            rounds += record.trees.size();
            if (format == RecordFormat::course && rounds > 1)
                throw InputError("the course format holds one round; choose it with --game and --round");
            note_losses(record, format);
            text += to_string(record, format);
        });
        source_.protect_from(output_.path(), format == RecordFormat::sgf && !source_.names_part());
        output_.write(text);
        tell_losses(format);
    }

private:
    void note_losses(const Record& record, RecordFormat format) {
        constexpr std::size_t max_losses = 20;
        for (const std::string& loss : losses_in(record, format))
            if (losses_.size() < max_losses && std::find(losses_.begin(), losses_.end(), loss) == losses_.end())
                losses_.push_back(loss);
    }

    void tell_losses(RecordFormat format) const {
        std::string list;
        for (const std::string& loss : losses_) list.append(list.empty() ? "" : ", ") += loss;
        if (!list.empty())
            std::cerr << "Left out, as " << (format == RecordFormat::list ? "a list" : "the course format")
                      << " can't hold them: " << list << ". SGF keeps them.\n";
        if (const std::size_t line = source_.notes().first_skipped_line; line > 0)
            std::cerr
                << "Left out: text that is not part of a game, such as a title or an extra column. It starts on line "
                << line << ".\n";
    }

    std::vector<std::string> losses_;
    RecordFlags source_;
    OutputFile output_;
    std::optional<RecordFormat> format_;
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<Convert>(); }

}  // namespace cathedral::cli
