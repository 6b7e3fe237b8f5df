#include "tools/arena/bot.hpp"

#include <cstdlib>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"

namespace cathedral::arena {

namespace {

constexpr Symmetry unchanged(0);
constexpr Symmetry mirror(4);

// A bot plays one round at a time, so one that knows only a preset can play it over any number of rounds.
// It hears of a bonus as part of the lead.
std::string round_rules(Rules rules) {
    rules.bonus = {};
    for (const Preset& preset : rule_presets()) {
        Rules lengthened = preset.rules;
        lengthened.rounds = rules.rounds;
        if (rules == lengthened) return std::string(preset.name);
    }
    return to_string(rules);
}

// The bot's own words, which follow the quoted command.
std::string_view reason_of(const Refused& refusal) {
    const std::string_view message = refusal.what();
    return message.substr(message.find("':"));
}

}  // namespace

std::string with_seed(std::string command, std::uint64_t seed) {
    constexpr std::string_view placeholder = "{seed}";
    const std::string digits = std::to_string(seed >> 33);  // Fits any bot's int.
    for (std::size_t at = command.find(placeholder); at != std::string::npos; at = command.find(placeholder, at))
        command.replace(at, placeholder.size(), digits);
    return command;
}

Bot::Bot(const std::string& command, const std::string& label, const SeriesSettings& settings,
         const Callbacks& callbacks)
    : client_(command, label, callbacks), settings_(settings) {
    const std::string listed = client_.ask("list_commands", settings.timeout);
    for (const std::string_view word : split_words(listed)) commands_.emplace(word);
    for (const std::string needed : {"play", "genmove"})
        if (!lists(needed)) throw BotFault("doesn't list the command " + needed);
    if (!lists("clear_board") && !lists("cathedral-rules") && !lists("cathedral-first"))
        throw BotFault("doesn't list the command clear_board");
    if (!lists("cathedral-first") && settings.rules.cathedral_start == CathedralStart::centre &&
        settings.rules.rounds > 1)
        throw BotFault("doesn't list cathedral-first, which a second round under cathedral-start=centre needs");
    name_ = ask_if_listed("name");
    name_ = printable(name_.empty() ? command : name_ + " " + ask_if_listed("version"));
}

Bot::~Bot() { client_.close(lists("quit") ? "quit" : ""); }

bool Bot::can_be_told(const Rules& rules) const {
    return lists("cathedral-rules") || round_rules(rules) == round_rules(Rules());
}

void Bot::start_round(const Rules& rules, Colour first_mover, std::optional<int> dark_lead) {
    // A bot that can't be told that Light starts is shown the mirrored round, in which Dark does.
    view_ = first_mover == light && !lists("cathedral-first") ? mirror : unchanged;
    ask_if_listed("boardsize", std::to_string(board_size));
    ask_if_listed("clear_board");
    ask_if_listed("cathedral-rules", round_rules(view_(rules)));
    tell_of_colour("cathedral-first", first_mover);
    if (dark_lead)
        tell_of_colour("cathedral-lead", *dark_lead >= 0 ? dark : light, std::to_string(std::abs(*dark_lead)));
    if (const auto control = settings_.time_control()) start_clock(*control);
}

// GTP's own command has no increment, so a bot that knows no other sees it only in time_left.
void Bot::start_clock(const gtp::TimeControl& control) {
    clock_.emplace(control);
    if (lists("kata-time_settings") && (control.increment.count() > 0 || !lists("time_settings")))
        ask_if_listed("kata-time_settings", gtp::kata_time_settings_arguments(control));
    else
        ask_if_listed("time_settings", gtp::time_settings_arguments(control));
}

void Bot::observe(const Position& before, const Turn& turn) {
    tell_of_colour("play", before.mover(), to_string(mapped(turn)));
}

void Bot::follow_clock(gtp::milliseconds left) {
    clock_.value().set(left, 0);
    overtime_ = settings_.timeout;
}

std::optional<Turn> Bot::choose(const Position& position, TimeUsed& time) {
    const std::string answer = ask_for_move(position.mover(), time);
    if (lower_case(answer) == "resign") return std::nullopt;
    try {
        return mapped(parse_turn(view_(position), answer));
    } catch (const InputError& error) {
        throw BotFault("played the illegal move " + quote(answer) + ": " + error.what());
    }
}

std::string Bot::ask_if_listed(const std::string& command, const std::string& arguments) {
    if (!lists(command)) return "";
    return client_.ask(arguments.empty() ? command : command + " " + arguments, settings_.timeout);
}

// Bots that were written for this referee know the words, and those that follow GTP know the letters.
std::string Bot::ask_for_colour(const std::string& command, Colour colour, const std::string& rest, Seconds limit) {
    const auto ask_with = [&](std::string_view spelling) {
        return client_.ask(command + " " + std::string(spelling) + (rest.empty() ? "" : " " + rest), limit);
    };
    const std::string_view letter = view_(colour) == dark ? "b" : "w";
    const std::string family = command.starts_with("cathedral-") ? "cathedral-" : command;
    if (takes_letters_.contains(family)) return ask_with(letter);
    try {
        std::string answer = ask_with(name_of(view_(colour)));
        takes_words_.insert(family);
        return answer;
    } catch (const Refused& of_word) {
        if (takes_words_.contains(family)) throw;
        takes_letters_.insert({family, "play", "genmove", "time_left"});
        try {
            return ask_with(letter);
        } catch (const Refused& of_letter) {
            if (reason_of(of_word) == reason_of(of_letter)) throw Refused(of_word.what());
            throw Refused(std::string(of_word.what()) + ", and " + of_letter.what());
        }
    }
}

void Bot::tell_of_colour(const std::string& command, Colour colour, const std::string& rest) {
    if (lists(command)) ask_for_colour(command, colour, rest, settings_.timeout);
}

std::string Bot::ask_for_move(Colour colour, TimeUsed& time) {
    if (clock_)
        tell_of_colour(
            "time_left", colour,
            lists("kata-time_settings") ? gtp::exact_time_left_arguments(*clock_) : gtp::time_left_arguments(*clock_));
    const Seconds limit = clock_ ? Seconds(clock_->available()) + overtime_ : settings_.timeout;
    const auto start = std::chrono::steady_clock::now();
    try {
        std::string answer = ask_for_colour("genmove", colour, "", limit);
        const Seconds thought = std::chrono::steady_clock::now() - start;
        time.add({1, thought.count(), thought.count()});
        if (clock_) clock_->spend(std::chrono::round<std::chrono::milliseconds>(thought));
        return answer;
    } catch (const NoAnswer&) {
        time.add({1, limit.count(), limit.count()});
        if (clock_) throw BotFault("ran out of time");
        throw;
    }
}

Turn Bot::mapped(const Turn& turn) const { return {view_(turn.move), view_(turn.spared)}; }

}  // namespace cathedral::arena
