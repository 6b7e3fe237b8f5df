#include "server/club/club.hpp"

#include "server/storage/player_cards.hpp"

namespace cathedral::server {

Club::Club(const std::filesystem::path& file, const Settings& given, Post to_main, Metrics& counts)
    : settings(given),
      metrics(counts),
      post(std::move(to_main)),
      journal(file, settings, post, metrics, gate),
      readers(file, post, gate),
      rooms(journal, settings, metrics, services) {}

// The reply is written out on the other thread too.
void Club::reply_after_write(const Call& call, std::function<Json(Sql&)> work) {
    const auto reply = std::make_shared<std::string>();
    write([reply, ref = call.ref, work = std::move(work)](Sql& own) { *reply = ok_with(ref, work(own)); },
          call.then([call, reply] { call.client->reply(std::move(*reply)); }));
}

void Club::reply_after_read(const Call& call, std::function<Json(Sql&)> work) {
    const auto reply = std::make_shared<std::string>();
    read([reply, ref = call.ref, work = std::move(work)](Sql& own) { *reply = ok_with(ref, work(own)); },
         call.then([call, reply] { call.client->reply(std::move(*reply)); }));
}

PlayerCard Club::card_of_caller(const Call& call) {
    const auto card = refuse_on_failure([&] { return find_player(sql(), call.player().id); });
    if (!card) throw signed_out();
    return *card;
}

void Club::announce_player_changed(PlayerKey player) {
    rooms.refresh_games_of(player);
    for (Service* service : services) service->on_player_changed(player);
}

}  // namespace cathedral::server
