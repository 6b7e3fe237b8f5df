#include <iostream>

#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "server/net/addresses.hpp"
#include "server/server.hpp"

namespace cathedral::cli {

namespace {

std::function<void(const std::string&)> add_address_to(std::vector<std::string>& addresses) {
    return [&addresses](const std::string& given) {
        addresses.push_back(server::canonical_address(given));
        if (addresses.back().empty()) throw InputError(quote(given) + " is not an IP address");
    };
}

class Serve : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--host", "ADDRESS", settings_.host, "Listen here; 0.0.0.0 lets other devices in");
        flags.integer("--port", "N", settings_.port, 0, 65535, "Listen on this port; 0 takes any free one");
        flags.text("--db", "FILE", settings_.database,
                   "Keep the games here (default: ~/.local/share/cathedral/games-PORT.db)");
        const auto add_origin = [this](const std::string& given) {
            server::origin_of(given);
            settings_.origins.push_back(given.ends_with('/') ? given : given + "/");
        };
        flags.add("--proxy", "ADDRESS", "Believe X-Forwarded-For from this address", add_address_to(settings_.proxies))
            .repeats = true;
        flags.add("--origin", "URL", "An address at which players reach the server", add_origin).repeats = true;
        flags
            .add("--metrics-from", "ADDRESS", "Let this address read /metrics, as this machine can",
                 add_address_to(settings_.metrics_readers))
            .repeats = true;
        flags.toggle("--log-addresses", settings_.log_addresses, "Log the address of a client that is refused");
        flags.toggle("--house-bots", settings_.house_bots, "Add five levels of the engine as players, always ready");
        describe_limits(flags);
    }

    void run() override {
        const server::Site site(server::embedded_assets());
        server::serve(site, settings_, [&](const server::Ready& ready) {
            std::cout << "Cathedral is at " << ready.url << " (Ctrl-C stops it)\n";
            for (const std::string& url : ready.network_urls) std::cout << "Other devices can use " << url << '\n';
            if (ready.is_behind_wsl_nat && settings_.origins.empty())
                std::cout
                    << "Other devices can't reach into WSL 2 as it is set up. Put networkingMode=mirrored under "
                       "[wsl2] in .wslconfig, or forward the port from Windows and name that address with --origin.\n";
            std::cout << "Online games are kept in " << ready.database << '\n';
            if (!ready.foreign_wal.empty())
                std::cout << "The write-ahead log beside it belonged to another file, and was moved to "
                          << ready.foreign_wal << '\n';
            if (!site.has_app()) std::cout << "This program was built without the web app; scripts/build adds it.\n";
            std::cout << std::flush;
        });
    }

private:
    void describe_limits(Flags& flags) {
        constexpr int million = 1'000'000;
        server::Settings& limits = settings_;
        flags.integer("--max-message-bytes", "N", limits.max_message_bytes, 64, million, "The largest message");
        flags.integer("--max-nesting", "N", limits.max_nesting, 2, 100, "The deepest nesting of a message's JSON");
        flags.integer("--message-rate", "N", limits.message_rate, 1, million, "Messages a second on a connection");
        flags.integer("--address-rate", "N", limits.address_rate, 1, million,
                      "Messages and requests a second from an address");
        flags.integer("--max-connections", "N", limits.max_connections, 1, million, "Connections in all");
        flags.integer("--max-address-connections", "N", limits.max_address_connections, 1, million,
                      "Connections from an address");
        flags.integer("--max-address-games", "N", limits.max_address_games, 1, 100 * million,
                      "New games and rematches an hour from an address");
        flags.integer("--max-address-players", "N", limits.max_address_players, 1, 100 * million,
                      "New players an hour from an address");
        flags.integer("--max-address-tournaments", "N", limits.max_address_tournaments, 1, 100 * million,
                      "New tournaments an hour from an address");
        flags.integer("--max-player-games", "N", limits.max_player_games, 1, million, "Unfinished games of one player");
        flags.integer("--max-challenges", "N", limits.max_challenges, 1, million,
                      "Open challenges; the oldest drops off the list");
        flags.integer("--max-backlog-bytes", "N", limits.max_backlog_bytes, 1024, 1000 * million,
                      "Drop a connection when more than this waits to be sent to it");
        flags.integer("--idle-seconds", "N", limits.idle_seconds, 1, 86400, "Close a connection that stalls this long");
        flags.integer("--start-seconds", "N", limits.start_seconds, 1, million,
                      "Cancel a timed game if a first move takes this long, or its clock's time if more");
        flags.integer("--grace-seconds", "N", limits.grace_seconds, 0, 86400,
                      "Hold the clocks for this long after a restart");
        flags.integer("--expire-seconds", "N", limits.expire_seconds, 1, 1000 * million,
                      "Delete a game that is idle this long before both players have moved");
    }

    server::Settings settings_;
};

}  // namespace

std::unique_ptr<Command> make_serve() { return std::make_unique<Serve>(); }

}  // namespace cathedral::cli
