#include "server/services/players/player_notices.hpp"

#include "server/monitoring/log.hpp"
#include "server/services/players/sign_in.hpp"
#include "server/storage/player_store.hpp"

namespace cathedral::server {

namespace {

constexpr std::chrono::milliseconds time_between_looks(500);
constexpr int max_notices_at_once = 20;

}  // namespace

void PlayerNotices::tick() try {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return;
    next_look_ = now + time_between_looks;
    for (const PlayerKey player : players_with_notices(club_.sql(), max_notices_at_once))
        if (!under_way_.contains(player))
            act_on(player, nullptr, [this, entry = under_way_.insert(player)] { under_way_.erase(entry); });
} catch (const SQLite::Exception&) {
    return;  // until the next look
}

void PlayerNotices::delete_caller(const Call& call) {
    const Identity& player = call.player();
    const auto work = [player](Sql& sql) {
        require_signed_in(sql, player);
        begin_deleting(sql, player.key);
    };
    club_.write(work, [this, call, key = player.key, entry = under_way_.insert(player.key)](const Refused* failure) {
        if (failure != nullptr) {
            under_way_.erase(entry);
            return call.refuse(*failure);
        }
        act_on(key, call.client.get(), [this, call, entry] {
            under_way_.erase(entry);
            call.ok();
            call.client->sign_out();
        });
    });
}

void PlayerNotices::act_on(PlayerKey player, const Client* spared, const std::function<void()>& done) {
    PlayerNotice notice;
    try {
        notice = notice_of(club_.sql(), player);
    } catch (const SQLite::Exception&) {
        return done();
    }
    check_connections_of(club_, player, spared);
    club_.announce_player_changed(player);

    const auto unless_failed = [done](std::function<void()> next) -> Completion {
        return [done, next = std::move(next)](const Refused* failure) { failure == nullptr ? next() : done(); };
    };
    const auto finish = [this, notice, done] {
        if (notice.leaving) club_.announce_player_changed(notice.player);
        log_event(notice.leaving ? "player-deleted" : "player-changed");
        done();
    };
    const auto close = [this, notice, then = unless_failed(finish)] {
        club_.write([notice](Sql& sql) { close_notice(sql, notice); }, then);
    };
    if (!notice.barred) return close();
    // Behind the writes that are under way, as one of them may start a game.
    club_.journal.write(
        {}, unless_failed([this, player, then = unless_failed(close)] { club_.rooms.abandon_games_of(player, then); }));
}

}  // namespace cathedral::server
