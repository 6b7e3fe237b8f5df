#include <algorithm>
#include <filesystem>
#include <iostream>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/output_file.hpp"
#include "cli/flags/record_flags.hpp"

namespace cathedral::cli {

namespace {

RecordFormat parse_format(const std::string& text) {
    const std::string name = lower_case(text);
    if (name == "sgf") return RecordFormat::sgf;
    if (name == "list") return RecordFormat::list;
    if (name == "course") return RecordFormat::course;
    throw InputError(quote(text) + " is not a format: use sgf, list or course");
}

RecordFormat format_by_name(const std::string& path) {
    const std::string ending = lower_case(std::filesystem::path(path).extension().string());
    if (ending == ".svg" || ending == ".png") throw InputError("convert writes records; `cathedral render` draws");
    return ending == ".txt" ? RecordFormat::list : ending == ".cathedral" ? RecordFormat::course : RecordFormat::sgf;
}

// One round as a match of its own.
Record round_of(const Record& record, std::size_t index) {
    return *RecordReader(to_string(Record{record.match, {record.trees[index]}})).next();
}

bool holds_more_than(const Record& record, RecordFormat format) {
    const auto is_kept = [format](const Property& property) {
        std::string kept = " FF GM CA RU RE PL PS B W ";
        if (format == RecordFormat::list) kept += "PB PW DT ";
        return kept.find(" " + property.name + " ") != std::string::npos;
    };
    if (format == RecordFormat::course && record.match.resigned()) return true;
    for (const GameTree& tree : record.trees)
        for (const RecordNode& node : tree.nodes)
            if (node.children.size() > 1 || !std::all_of(node.properties.begin(), node.properties.end(), is_kept))
                return true;
    return false;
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
        bool leaves_out = false;
        source_.read([&](Record& record, bool is_chosen) {
            if (!is_chosen) return;
            if (source_.names_moment()) record = round_of(record, source_.round_in(record));
            rounds += record.trees.size();
            if (format == RecordFormat::course && rounds > 1)
                throw InputError("the course format holds one round; choose it with --game and --round");
            leaves_out = leaves_out || (format != RecordFormat::sgf && holds_more_than(record, format));
            text += to_string(record, format);
        });
        source_.protect_from(output_.path(), format == RecordFormat::sgf && !source_.names_part());
        output_.write(text);
        if (leaves_out)
            std::cerr << "Only SGF holds comments, variations and other properties, so some are left out.\n";
    }

private:
    RecordFlags source_;
    OutputFile output_;
    std::optional<RecordFormat> format_;
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<Convert>(); }

}  // namespace cathedral::cli
