#include "server/services/players/player_service.hpp"

#include "server/players/player_name.hpp"
#include "server/services/players/player_export.hpp"
#include "server/services/players/player_pages.hpp"
#include "server/services/players/sign_in.hpp"
#include "server/storage/player_store.hpp"

namespace cathedral::server {

PlayerService::PlayerService(Club& club)
    : club_(club),
      cookie_name_("cathedral-" + refuse_on_failure([&] { return club_id(club.sql()); })),
      notices_(club) {}

bool PlayerService::answer(const Call& call, std::string_view type, const Fields& fields) {
    if (type == "devices")
        list_devices(call);
    else if (type == "device-code")
        give_device_code(call);
    else if (type == "recovery-code")
        give_recovery_code(call);
    else if (type == "sign-out")
        sign_out_device(call, fields);
    else if (type == "delete-player")
        delete_player(call, fields);
    else
        return answer_with_page(club_, call, type, fields);
    return true;
}

bool PlayerService::answer_http(const HttpCall& call) {
    const std::string route = call.method + " " + call.path;
    if (route == "POST /api/players")
        answer_new_player(club_, call);
    else if (route == "POST /api/sign-in")
        answer_sign_in(club_, call);
    else if (route == "POST /api/sign-out")
        answer_sign_out(club_, call);
    else if (route == "GET /api/me")
        answer_me(club_, call);
    else if (route == "GET /api/me/export")
        answer_export(club_, call);
    else
        return false;
    return true;
}

// Its device may have been signed out during the handshake.
void PlayerService::enter(Client& client) try {
    if (!client.player) return;
    const std::optional<Device> device = device_of(club_.sql(), *client.player);
    device ? note_visit(club_, *device) : client.sign_out();
} catch (const SQLite::Exception&) {
    client.disconnect();
}

void PlayerService::list_devices(const Call& call) {
    club_.reply_after_read(call, [player = call.player()](Sql& sql) {
        Json list = Json::array();
        for (const Device& device : devices_of(sql, player.key)) {
            list.push_back(device_json(device));
            list.back()["current"] = device.player.device == player.device;
        }
        return Json{{"devices", std::move(list)}};
    });
}

void PlayerService::give_device_code(const Call& call) {
    club_.reply_after_write(call, [player = call.player()](Sql& sql) {
        require_signed_in(sql, player);
        return Json{{"code", renew_device_code(sql, player.device)}, {"seconds", device_code_seconds}};
    });
}

void PlayerService::give_recovery_code(const Call& call) {
    club_.reply_after_write(call, [player = call.player()](Sql& sql) {
        require_signed_in(sql, player);
        return Json{{"code", renew_recovery_code(sql, player.key)}};
    });
}

void PlayerService::sign_out_device(const Call& call, const Fields& fields) {
    const Identity& player = call.player();
    const auto work = [player, id = fields.text("device")](Sql& sql) {
        require_signed_in(sql, player);
        if (!remove_device(sql, player.key, id))
            throw Refused(Code::not_found, Problem("no-such-device", "there is no such device"));
    };
    club_.write(work, call.then([this, call, key = player.key] {
        call.ok();
        check_connections_of(club_, key);
    }));
}

void PlayerService::delete_player(const Call& call, const Fields& fields) {
    const PlayerCard player = club_.card_of_caller(call);
    if (name_key_of(fields.text("name")) != name_key_of(player.name))
        refuse_request(Problem("name-mismatch", "that is not your name"));
    notices_.delete_caller(call);
}

}  // namespace cathedral::server
