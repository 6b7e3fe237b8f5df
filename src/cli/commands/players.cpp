#include <iomanip>
#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "server/storage/roster.hpp"

namespace cathedral::cli {

namespace {

// The name comes last, as its width on the screen is unknown.
void print_roster(const std::vector<server::RosterEntry>& entries) {
    const auto print = [](std::string_view id, std::string_view rating, std::string_view kind, std::string_view name) {
        std::cout << std::left << std::setw(14) << id << std::setw(8) << rating << std::setw(8) << kind << name << '\n';
    };
    print("Id", "Rating", "Kind", "Name");
    for (const auto& [player, barred] : entries)
        print(player.id, std::to_string(player.rating) + (player.provisional ? "?" : ""),
              barred         ? "barred"
              : player.house ? "house"
              : player.bot   ? "bot"
                             : "person",
              player.name);
}

class Players : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--db", "FILE", database_, "The database, which a server may be using").required = true;
        flags.text("ACTION", "WORD", action_, "list, rename, bar, unbar, or new-code for a new recovery code");
        flags.text("PLAYER", "NAME", player_, "The player's name or id");
        flags.text("NAME", "NAME", name_, "The new name, for rename");
    }

    void run() override {
        check_arguments();
        const server::Roster roster(database_);
        if (action_ == "list") return print_roster(roster.list());
        if (action_ == "new-code") {
            std::cout << roster.new_recovery_code(*player_) << '\n';
        } else if (action_ == "rename") {
            const server::PlayerCard player = roster.rename(*player_, *name_);
            std::cout << "Renamed " << player.name << " to " << *name_ << '\n';
        } else {
            const server::PlayerCard player = roster.bar(*player_, action_ == "bar");
            std::cout << (action_ == "bar" ? "Barred " : "Lifted the bar on ") << player.name << '\n';
        }
    }

private:
    void check_arguments() const {
        const bool wants_name = action_ == "rename";
        const bool wants_player = wants_name || action_ == "bar" || action_ == "unbar" || action_ == "new-code";
        if (!wants_player && action_ != "list")
            throw InputError("the action must be list, rename, bar, unbar or new-code, not " + quote(action_));
        if (player_.has_value() != wants_player || name_.has_value() != wants_name)
            throw InputError("write `cathedral players " + action_ + (wants_player ? " PLAYER" : "") +
                             (wants_name ? " NAME" : "") + " --db FILE`, with quotes around a name that has a space");
    }

    std::string database_;
    std::string action_ = "list";
    std::optional<std::string> player_;
    std::optional<std::string> name_;
};

}  // namespace

std::unique_ptr<Command> make_players() { return std::make_unique<Players>(); }

}  // namespace cathedral::cli
