#pragma once

#include <functional>
#include <memory>

#include "server/club/client.hpp"
#include "server/monitoring/metrics.hpp"
#include "server/protocol/json.hpp"
#include "server/storage/writer.hpp"

namespace cathedral::server {

// A request that awaits its reply. It must get exactly one, or its connection reads no more.
struct Call {
    std::shared_ptr<Client> client;
    Ref ref;
    Metrics* metrics = nullptr;

    void ok(const Json& fields = {}) const { client->reply(ok_with(ref, fields)); }

    void refuse(const Refused& refused) const;

    // Throws Refused for a guest.
    const Identity& player() const;

    // For a write or a read: refuses if that failed, or else goes on with `next`, which replies or throws Refused.
    Completion then(std::function<void()> next) const;

    Completion then_ok() const {
        return then([call = *this] { call.ok(); });
    }
};

Refused signed_out();

}  // namespace cathedral::server
