#include "tools/arena/command_files.hpp"

#include <glob.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "json/json.hpp"
#include "tools/arena/shell_words.hpp"

namespace cathedral::arena {

namespace {

namespace fs = std::filesystem;

// Of commands in quotes, as in `sh -c "..."`.
constexpr int max_nesting = 3;

// The program is the next one that follows such a word.
bool is_launcher(const std::string& word) {
    static const std::set<std::string> launchers{
        "!",      "{",    "chrt",  "command", "do",     "elif",   "else",    "env",  "exec", "export",  "if",
        "ionice", "nice", "nohup", "numactl", "setsid", "stdbuf", "taskset", "then", "time", "timeout", "while"};
    return launchers.contains(fs::path(word).filename().string());
}

bool is_readable_file(const fs::path& path) {
    std::error_code missing;
    const std::string name = path.string();
    return !name.starts_with("/proc/") && !name.starts_with("/sys/") && !name.starts_with("/dev/std") &&
           fs::is_regular_file(path, missing) && access(path.c_str(), R_OK) == 0;
}

// The working folder and /tmp hold much that is no part of a bot, and a series' folder holds its results.
bool may_be_part_of_bot(const fs::path& folder) {
    std::error_code error;
    const fs::path from_folder = fs::relative(fs::current_path(), folder, error);
    return !from_folder.empty() && *from_folder.begin() == ".." &&
           (fs::status(folder, error).permissions() & fs::perms::sticky_bit) == fs::perms::none &&
           !fs::exists(folder / "results.jsonl", error);
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    if (!may_be_part_of_bot(folder)) return files;
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || name == "__pycache__" ||
            (entry->is_directory(error) && !may_be_part_of_bot(entry->path()))) {
            entry.disable_recursion_pending();
        } else if (is_readable_file(entry->path())) {
            files.push_back(entry->path());
            bytes += entry->file_size(error);
            if (files.size() > max_files_in_folder || bytes > max_bytes_in_folder) return {};
        }
    }
    return files;
}

std::vector<fs::path> files_matching(const fs::path& pattern) {
    std::vector<fs::path> files;
    glob_t found{};
    if (glob(pattern.c_str(), 0, nullptr, &found) == 0 && found.gl_pathc <= max_files_in_folder)
        for (const char* name : std::span(found.gl_pathv, found.gl_pathc)) files.emplace_back(name);
    globfree(&found);
    return files;
}

class FileFinder {
public:
    explicit FileFinder(const std::string& command) {
        variables_["PWD"] = fs::current_path().string();
        read_command(command, 0);
    }

    const std::map<std::string, CommandFile>& files() const { return files_; }

private:
    void read_command(const std::string& command, int nesting) {
        const fs::path outer_folder = folder_;
        ShellWords words(command, variables_);
        bool wants_program = true;
        bool follows_launcher = false;  // whose own arguments may come before the program
        std::string previous;
        while (const std::optional<ShellWord> word = words.next()) {
            const std::string& text = word->text;
            wants_program = wants_program || word->starts_command;
            follows_launcher = follows_launcher && !word->starts_command;
            const std::size_t equals = text.find('=');
            if (previous == "cd" && !word->starts_command) {
                folder_ /= text;
                variables_["PWD"] = (fs::current_path() / folder_).string();
            } else if (wants_program && equals != std::string::npos && is_variable_name(text.substr(0, equals))) {
                variables_[text.substr(0, equals)] = text.substr(equals + 1);
                if (!text.starts_with("PATH=")) read_argument(text, nesting);
            } else if (wants_program && is_launcher(text)) {
                follows_launcher = true;
            } else {
                if (previous == "-m") add_python_module(text);
                const bool is_on_path = wants_program && add_program(text, words.value_of("PATH"));
                if (!is_on_path) read_argument(text, nesting);
                wants_program = wants_program && follows_launcher && !is_on_path && text.find('/') == std::string::npos;
            }
            previous = text;
        }
        folder_ = outer_folder;
    }

    // Takes in FILE, --flag=FILE, -fFILE, @FILE, lists such as a=FILE,b=FILE or FILE:FILE, and a quoted command.
    void read_argument(const std::string& text, int nesting) {
        add_path(text);
        if (const std::size_t equals = text.find('='); equals != std::string::npos) add_path(text.substr(equals + 1));
        if (text.starts_with('@')) add_path(text.substr(1));
        if (text.size() > 2 && text[0] == '-' && text[1] != '-') add_path(text.substr(2));
        std::string list = text;
        std::replace_if(
            list.begin(), list.end(), [](char letter) { return letter == '=' || letter == ':'; }, ',');
        if (list.find(',') != std::string::npos)
            for (const std::string_view item : split(list, ',')) add_path(std::string(item));
        if (nesting < max_nesting && split_words(text).size() > 1) read_command(text, nesting + 1);
    }

    bool add_program(const std::string& name, const std::string& search_path) {
        if (name.find('/') != std::string::npos) return false;
        for (const std::string_view folder : split(search_path, ':')) {
            const fs::path path = folder_ / folder / name;
            if (!is_readable_file(path) || access(path.c_str(), X_OK) != 0) continue;
            files_.try_emplace(valid_utf8(name) + " (on PATH)", CommandFile{path, Origin::on_path});
            return true;
        }
        return false;
    }

    void add_python_module(const std::string& module) {
        const std::string package = module.substr(0, module.find('.'));
        add_path(package);
        add_path(package + ".py");
    }

    void add_path(const std::string& text) {
        if (text.empty()) return;
        const fs::path path = folder_ / text;
        std::error_code missing;
        // A bare * is more likely a product in a quoted program.
        const bool is_pattern =
            text.find_first_of("*?") != std::string::npos && text.find_first_of("./") != std::string::npos;
        add_file(path, Origin::named);
        if (fs::is_directory(path, missing))
            for (const fs::path& file : files_in(path)) add_file(file, Origin::in_folder);
        else if (is_pattern)
            for (const fs::path& file : files_matching(path)) add_file(file, Origin::in_folder);
    }

    void add_file(const fs::path& path, Origin origin) {
        if (!is_readable_file(path)) return;
        CommandFile& file =
            files_.try_emplace(valid_utf8(path.lexically_normal().string()), CommandFile{path, origin}).first->second;
        file.origin = std::min(file.origin, origin);
    }

    std::map<std::string, CommandFile> files_;
    ShellWords::Variables variables_;
    fs::path folder_;  // where `cd` has led
};

}  // namespace

std::map<std::string, CommandFile> files_named_by(const std::string& command) { return FileFinder(command).files(); }

}  // namespace cathedral::arena
