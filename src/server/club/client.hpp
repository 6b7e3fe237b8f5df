#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "rules/pieces.hpp"
#include "server/game/player.hpp"

namespace cathedral::server {

class Room;

// One copy, however many it is sent to.
using SharedText = std::shared_ptr<const std::string>;

inline SharedText share(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

// What an address may make only so many of.
enum class Quota { game, player, tournament, download };

// The other end of a WebSocket. No method calls back into the hub before it returns.
class Client {
public:
    explicit Client(std::string from) : address(std::move(from)) {}

    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    virtual ~Client() = default;

    virtual void send(SharedText text) = 0;

    // Sends, and only then reads the next request. That keeps replies in order, and bounds the work that can wait.
    virtual void reply(std::string text) = 0;

    // Closes the connection, as the server is stopping.
    virtual void disconnect() = 0;

    // Closes the connection, as its credential no longer holds.
    virtual void sign_out() = 0;

    // Takes one from its address's quota, if any is left.
    virtual bool may_create(Quota quota) = 0;
    virtual void refund(Quota quota) = 0;

    const std::string address;      // for the log, and so empty unless the host asks for it
    bool is_starting_game = false;  // its request has taken one, and is waiting for the disk
    Room* room = nullptr;           // the one that it follows, which stays in memory meanwhile
    std::optional<Colour> seat;
    std::optional<Identity> player;  // set before it enters the hub; its key never changes
};

}  // namespace cathedral::server
