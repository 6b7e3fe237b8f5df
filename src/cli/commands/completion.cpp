// Shell completion, made from the same flags as --help.
#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "rules/options.hpp"

namespace cathedral::cli {

namespace {

bool takes_path(const Flag& flag) { return flag.value == "FILE" || flag.value == "FOLDER"; }

// Joined by spaces.
std::string choices_for(const Flag& flag) {
    if (flag.value == "COLOUR") return "dark light";
    if (flag.value == "FORMAT") return "sgf list course";
    if (flag.value == "SHELL") return "bash zsh fish";
    std::string presets;
    if (flag.value == "RULES")
        for (const Preset& preset : rule_presets()) presets += (presets.empty() ? "" : " ") + std::string(preset.name);
    return presets;
}

// Without the characters that one shell or another would have to have escaped.
std::string as_hint(std::string_view help) {
    std::string hint(help.substr(0, help.find(" (default")));
    std::erase_if(hint,
                  [](char letter) { return std::string_view("\"`$\\[]").find(letter) != std::string_view::npos; });
    return hint;
}

void print_bash() {
    std::cout << "# shellcheck shell=bash\n_cathedral() {\n"
                 "    local word=${COMP_WORDS[COMP_CWORD]} options='' choices=''\n"
                 "    case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in\n";
    std::string names;
    for_each_command([&](const CommandEntry& entry, const std::deque<Flag>& flags) {
        names += " " + std::string(entry.name);
        std::string options = "--help";
        std::string arguments = "$options";
        for (const Flag& flag : flags) {
            if (!flag.name.starts_with('-')) {
                arguments = takes_path(flag) ? "" : choices_for(flag);
                continue;
            }
            options += " " + flag.name;
            if (!flag.value.empty())
                std::cout << "    " << entry.name << ':' << flag.name << ") choices='" << choices_for(flag) << "' ;;\n";
        }
        std::cout << "    " << entry.name << ":*) options='" << options << "'; choices=\"" << arguments << "\" ;;\n";
    });
    std::cout << "    esac\n    if ((COMP_CWORD == 1)); then options='--help --version' choices='" << names.substr(1)
              << "'; fi\n"
              << R"(    if [[ $word == -* ]]; then choices=$options; fi
    COMPREPLY=()
    while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _cathedral cathedral
)";
}

void print_zsh() {
    std::cout << "#compdef cathedral\nif ((CURRENT == 2)); then\n    local -a names=(\n";
    for (const CommandEntry& entry : all_commands())
        std::cout << "        \"" << entry.name << ':' << as_hint(entry.summary) << "\"\n";
    std::cout << "    )\n    _describe command names\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n";
    for_each_command([](const CommandEntry& entry, const std::deque<Flag>& flags) {
        std::cout << entry.name << ") _arguments --help";
        for (const Flag& flag : flags) {
            std::cout << " \\\n    \"";
            if (flag.name.starts_with('-')) std::cout << flag.name << '[' << as_hint(flag.help) << ']';
            if (!flag.value.empty())
                std::cout << ':' << flag.value << ':' << (takes_path(flag) ? "_files" : "(" + choices_for(flag) + ")");
            std::cout << '"';
        }
        std::cout << " ;;\n";
    });
    std::cout << "esac\n";
}

void print_fish() {
    for_each_command([](const CommandEntry& entry, const std::deque<Flag>& flags) {
        std::cout << "complete -c cathedral -f -n __fish_use_subcommand -a " << entry.name << " -d \""
                  << as_hint(entry.summary) << "\"\n";
        for (const Flag& flag : flags) {
            std::cout << "complete -c cathedral -n '__fish_seen_subcommand_from " << entry.name << "'";
            if (flag.name.starts_with('-'))
                std::cout << " -l " << flag.name.substr(2) << (flag.value.empty() ? "" : " -r");
            if (!flag.value.empty() && !takes_path(flag)) std::cout << " -f -a '" << choices_for(flag) << "'";
            std::cout << " -d \"" << as_hint(flag.help) << "\"\n";
        }
    });
}

class Completion : public Command {
public:
    void describe(Flags& flags) override { flags.text("SHELL", "SHELL", shell_, "bash, zsh or fish").required = true; }

    void run() override {
        if (shell_ == "bash") return print_bash();
        if (shell_ == "zsh") return print_zsh();
        if (shell_ == "fish") return print_fish();
        throw InputError("there is no completion for " + quote(shell_) + ": use bash, zsh or fish");
    }

private:
    std::string shell_;
};

}  // namespace

std::unique_ptr<Command> make_completion() { return std::make_unique<Completion>(); }

}  // namespace cathedral::cli
