#include "server/services/tables.hpp"

#include <algorithm>

#include "server/log.hpp"

namespace cathedral::server {

namespace {

constexpr int max_expiries_a_second = 200;

bool is_on_the_clock(const Game& game) { return game.clocks() && game.clocks()->running(); }

bool is_listed(const Game& game) { return game.terms().listed && game.is_waiting(); }

// Names stay out of the log.
void log_game_event(const Game& game, const Event& event) {
    log_event(name_of(event.kind),
              {{"game", game.id()},
               {"number", std::to_string(event.number)},
               {event.kind == EventKind::end ? "winner" : "by", event.by ? std::string(name_of(*event.by)) : ""},
               {"detail", event.kind == EventKind::seated ? "" : event.text}});
}

}  // namespace

Tables::Tables(const std::filesystem::path& file, std::chrono::seconds expiry, Post post, Metrics& metrics)
    : metrics_(metrics), expiry_(expiry), writer_(file, std::move(post)), reader_(file), uptime_(reader_.uptime()) {
    for (const std::string& id : reader_.games_needing_attention()) {
        try {
            find(id);
        } catch (const Refused&) {
            continue;  // The other games go on.
        }
    }
}

Table* Tables::find(const std::string& id) {
    if (const auto found = tables_.find(id); found != tables_.end())
        return found->second.game.exists() ? &found->second : nullptr;
    try {
        std::optional<Game> game = reader_.load(id);
        return game ? &keep(std::move(*game)) : nullptr;
    } catch (const Refused& damage) {
        log_event("damaged", {{"game", id}, {"cause", damage.what()}});
        throw;
    }
}

Table& Tables::find_or_set(const std::string& id, const Terms& terms) {
    if (Table* table = find(id)) return *table;
    Table& table = keep(Game(id, terms));
    if (!table.busy) table.game = Game(id, terms);
    return table;
}

Table& Tables::keep(Game&& game) {
    const std::string id = game.id();
    Table& table = tables_.try_emplace(id, std::move(game)).first->second;
    table.arrival = ++arrivals_;
    return table;
}

void Tables::change(Table& table, Edit edit, Done done) {
    table.waiting.push_back({std::move(edit), std::move(done)});
    run_errands(table);
}

void Tables::run_errands(Table& table) {
    while (!table.busy && !table.waiting.empty()) {
        const Table::Errand errand = std::move(table.waiting.front());
        table.waiting.pop_front();
        try {
            begin(table, errand);
        } catch (const Refused& refused) {
            errand.done(&refused);
        }
    }
}

void Tables::begin(Table& table, const Table::Errand& errand) {
    Game draft = table.game;
    Referee referee(draft, moment().now);
    errand.edit(referee);
    if (draft.events().size() == table.game.events().size()) return errand.done(nullptr);

    Change change{{update_since(draft, table.game.events().size(), table.game.stage())}};
    if (referee.rematch()) change.updates.push_back(update_since(*referee.rematch(), 0, Stage::unplayed));
    table.busy = true;
    write(std::move(change),
          [this, &table, draft = std::move(draft), done = errand.done](const Refused* failure) mutable {
              table.busy = false;
              if (failure == nullptr) publish(table, std::move(draft));
              done(failure);
              run_errands(table);
          });
}

void Tables::publish(Table& table, Game changed) {
    const std::size_t known = table.game.events().size();
    table.game = std::move(changed);
    for (const Event& event : std::span(table.game.events()).subspan(known)) {
        table.broadcast(message::event(table.game, event, moment()));
        ++metrics_.events[name_of(event.kind)];
        log_game_event(table.game, event);
    }
}

void Tables::write(Change change, Done done) {
    // With every change, so that no stored event is later than the uptime from which a restart goes on.
    change.uptime = moment().now;
    ++writes_under_way_;
    writer_.submit(std::move(change),
                   [this, began = Uptime::Clock::now(), done = std::move(done)](const Refused* failure) {
                       --writes_under_way_;
                       metrics_.count_write(std::chrono::duration<double>(Uptime::Clock::now() - began).count());
                       note_storage(failure);
                       done(failure);
                   });
}

// Nobody can move while the database fails, so the clocks stand still.
void Tables::note_storage(const Refused* failure) {
    const bool failing = failure != nullptr;
    if (failing == uptime_.is_paused()) return;
    uptime_.set_paused(failing);
    metrics_.can_write = !failing;
    log_event(failing ? "database-failing" : "database-recovered", {{"cause", failing ? failure->what() : ""}});
    for (const auto& [id, table] : tables_)
        if (is_on_the_clock(table.game)) table.broadcast(message::clocks(table.game, moment()));
}

void Tables::tick() {
    const Moment now = moment();
    bool any_on_the_clock = false;
    for (auto entry = tables_.begin(); entry != tables_.end();) {
        Table& table = entry->second;
        table.announce_watchers();
        const bool on_the_clock = is_on_the_clock(table.game);
        any_on_the_clock = any_on_the_clock || on_the_clock;
        if (on_the_clock && !table.busy && !now.paused && table.game.clocks()->has_run_out(now.now))
            change(
                table, [](Referee& referee) { referee.check_time(); }, [](const Refused* /*failure*/) {});
        const bool needed = table.busy || table.is_followed() || on_the_clock || is_listed(table.game);
        entry = needed ? std::next(entry) : tables_.erase(entry);
    }
    metrics_.games_in_memory = tables_.size();

    if (Uptime::Clock::now() < next_second_) return;
    next_second_ = Uptime::Clock::now() + std::chrono::seconds(1);
    if ((any_on_the_clock || now.paused) && !is_beating_) beat();
    if (!now.paused) expire_games();
}

void Tables::stop() {
    if (std::any_of(tables_.begin(), tables_.end(),
                    [](const auto& entry) { return is_on_the_clock(entry.second.game); }))
        beat();
}

// After a crash, the clocks go on from the last heartbeat. It also finds out when a failing database works again.
void Tables::beat() {
    is_beating_ = true;
    write({}, [this](const Refused* /*failure*/) { is_beating_ = false; });
}

void Tables::expire_games() try {
    const WallTime cutoff = std::chrono::system_clock::now() - expiry_;
    for (const std::string& id : reader_.unplayed_games_untouched_since(cutoff, max_expiries_a_second)) {
        // A game that isn't in memory gets an empty table, so that nobody loads it meanwhile.
        Table& table = keep(Game(id, {}));
        if (table.busy) continue;
        table.busy = true;
        write({.deleted_game = id}, [this, &table](const Refused* failure) {
            table.busy = false;
            const Refused gone(Code::no_game, "the game was never played, and has expired");
            if (failure == nullptr) {
                log_event("expired", {{"game", table.game.id()}});
                table.broadcast(message::expired(table.game));
                table.remove_everyone();
                table.game = Game(table.game.id(), {});
            }
            for (const Table::Errand& errand : std::exchange(table.waiting, {}))
                errand.done(failure == nullptr ? &gone : failure);
        });
    }
} catch (const Refused& failure) {
    note_storage(&failure);
}

std::vector<const Game*> Tables::challenges(std::size_t most) const {
    std::vector<const Table*> open;
    for (const auto& [id, table] : tables_) {
        const auto& devices = table.presence().devices;
        if (is_listed(table.game) && (!table.game.clocks() || devices[dark] + devices[light] > 0))
            open.push_back(&table);
    }
    std::sort(open.begin(), open.end(), [](const Table* a, const Table* b) { return a->arrival > b->arrival; });
    std::vector<const Game*> games;
    for (const Table* table : std::span(open).first(std::min(most, open.size()))) games.push_back(&table->game);
    return games;
}

}  // namespace cathedral::server
