#include "server/services/players/sign_in.hpp"

#include <algorithm>

#include "server/monitoring/log.hpp"
#include "server/players/player_name.hpp"
#include "server/storage/player_cards.hpp"
#include "server/storage/player_store.hpp"

namespace cathedral::server {

namespace {

// What a write has given a device.
struct Admission {
    PlayerCard player;
    std::string token;
    std::optional<std::string> recovery_code;
};

void hand_over(const HttpCall& call, const Admission& admission) {
    Json fields{{"player", json_of(admission.player)}};
    if (admission.recovery_code) fields["recovery_code"] = *admission.recovery_code;
    if (!admission.player.bot) return call.ok(fields, HttpAnswer::Cookie{admission.token, call.is_secure});
    fields["token"] = admission.token;
    call.ok(fields);
}

// The device that a new cookie would replace.
std::optional<Device> browser_of(const HttpCall& call) {
    return call.caller && call.caller->cookie ? std::optional(call.caller->device) : std::nullopt;
}

}  // namespace

void answer_new_player(Club& club, const HttpCall& call) {
    const nlohmann::json body = parse_object(call.body, club.settings.max_nesting);
    const Fields fields(body);
    const std::string name = player_name_from(fields.text("name"));
    const bool bot = fields.flag_or("bot", false);
    if (!bot && browser_of(call))
        throw Refused(Code::not_now, Problem("already-signed-in", "this device already has a player; sign out first"));
    require_free_name(club.sql(), name);
    if (!call.client->may_create(Quota::player))
        throw Refused(Code::limit,
                      Problem("too-many-players", "too many players were made from your address; try again later"));

    const auto admission = std::make_shared<Admission>();
    const auto work = [admission, name, bot, label = call.device_label, secure = call.is_secure](Sql& sql) {
        const PlayerKey key = add_player(sql, name, bot);
        *admission = {card_even_if_deleted(sql, key), add_device(sql, key, label, secure),
                      renew_recovery_code(sql, key)};
    };
    club.write(work, [call, admission](const Refused* failure) {
        if (failure != nullptr) {
            call.client->refund(Quota::player);
            return call.refuse(*failure);
        }
        log_event("player-made", {{"address", call.address}});
        hand_over(call, *admission);
    });
}

void answer_sign_in(Club& club, const HttpCall& call) {
    const nlohmann::json body = parse_object(call.body, club.settings.max_nesting);
    const std::string code = Fields(body).text("code");
    // Here first, so that a wrong guess costs no write.
    const PlayerCard owner = card_even_if_deleted(club.sql(), owner_of_code(club.sql(), code));
    const std::optional<Device> replaced = owner.bot ? std::nullopt : browser_of(call);
    // Someone who opens their own link still needs it for the other device.
    if (replaced && replaced->player.key == owner.key) return answer_me(club, call);

    const auto token = std::make_shared<std::string>();
    const auto work = [token, code, replaced, label = call.device_label, secure = call.is_secure](Sql& sql) {
        *token = add_device(sql, owner_of_code(sql, code), label, secure);
        use_up_code(sql, code);
        if (replaced) remove_device(sql, replaced->player.key, replaced->id);
    };
    club.write(work, call.then([&club, call, owner, token, replaced] {
        hand_over(call, {owner, *token, std::nullopt});
        check_connections_of(club, owner.key);
        if (replaced) check_connections_of(club, replaced->player.key);
    }));
}

void answer_sign_out(Club& club, const HttpCall& call) {
    const auto reply = [call] { call.ok(Json::object(), HttpAnswer::Cookie{"", call.is_secure}); };
    if (!call.caller) return reply();
    const Device& device = call.caller->device;
    club.write([device](Sql& sql) { remove_device(sql, device.player.key, device.id); },
               call.then([&club, reply, player = device.player.key] {
                   reply();
                   check_connections_of(club, player);
               }));
}

// A cookie that doesn't hold is left alone, as the host may lift a bar.
void answer_me(Club& club, const HttpCall& call) {
    if (!call.caller) return call.ok({{"player", nullptr}});
    const auto& [device, cookie] = *call.caller;
    note_visit(club, device);
    call.ok({{"player", json_of(card_of(club.sql(), device.player.key))}},
            cookie ? std::optional(HttpAnswer::Cookie{*cookie, device.secure || call.is_secure}) : std::nullopt);
}

void require_signed_in(Sql& sql, const Identity& player) {
    if (!device_of(sql, player)) throw signed_out();
}

void check_connections_of(Club& club, PlayerKey player, const Client* spared) {
    std::vector<Device> devices;
    try {
        devices = devices_of(club.sql(), player);
    } catch (const SQLite::Exception&) {
        // They will be checked as they come back.
        for (Client* client : club.connections.of(player)) client->disconnect();
        return;
    }
    for (Client* client : club.connections.of(player)) {
        const auto own = std::find_if(devices.begin(), devices.end(), [&](const Device& device) {
            return device.player.device == client->player->device;
        });
        if (own != devices.end())
            client->player->name = own->player.name;
        else if (client != spared)
            client->sign_out();
    }
}

void note_visit(Club& club, const Device& device) {
    constexpr int seconds_between_notes = 3600;
    if (unix_now() - device.seen_at < seconds_between_notes) return;
    club.write([key = device.player.device](Sql& sql) { note_device_seen(sql, key); },
               [](const Refused* /*failure*/) {});
}

}  // namespace cathedral::server
