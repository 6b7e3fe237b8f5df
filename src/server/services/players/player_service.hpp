#pragma once

#include "server/club/club.hpp"
#include "server/services/players/player_notices.hpp"

namespace cathedral::server {

// Answers what docs/reference/protocol-players.md describes.
class PlayerService : public Service {
public:
    explicit PlayerService(Club& club);

    bool answer(const Call& call, std::string_view type, const Fields& fields) override;
    bool answer_http(const HttpCall& call) override;
    void enter(Client& client) override;

    void tick() override { notices_.tick(); }

    // Browsers send a cookie to every port of its host, so each database has a name of its own.
    const std::string& cookie_name() const { return cookie_name_; }

private:
    void list_devices(const Call& call);
    void give_device_code(const Call& call);
    void give_recovery_code(const Call& call);
    void sign_out_device(const Call& call, const Fields& fields);
    void delete_player(const Call& call, const Fields& fields);

    Club& club_;
    std::string cookie_name_;
    PlayerNotices notices_;
};

}  // namespace cathedral::server
