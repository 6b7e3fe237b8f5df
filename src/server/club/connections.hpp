#pragma once

#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "server/club/client.hpp"

namespace cathedral::server {

// Everyone who is connected.
class Connections {
public:
    using All = std::unordered_map<const Client*, std::shared_ptr<Client>>;

    void add(const std::shared_ptr<Client>& client) {
        all_.emplace(client.get(), client);
        if (client->player) by_player_[client->player->key].insert(client.get());
    }

    void remove(Client& client) {
        if (const auto own = client.player ? by_player_.find(client.player->key) : by_player_.end();
            own != by_player_.end()) {
            own->second.erase(&client);
            if (own->second.empty()) by_player_.erase(own);
        }
        all_.erase(&client);
    }

    // To be asked after a write or a read, before the client is remembered anywhere: it may have left meanwhile.
    bool contains(const Client& client) const { return all_.contains(&client); }

    const std::unordered_set<Client*>& of(PlayerKey player) const {
        const auto own = by_player_.find(player);
        return own == by_player_.end() ? nobody_ : own->second;
    }

    const All& all() const { return all_; }

private:
    All all_;
    std::unordered_map<PlayerKey, std::unordered_set<Client*>> by_player_;
    std::unordered_set<Client*> nobody_;
};

}  // namespace cathedral::server
