#include <iostream>

#include "cli/command.hpp"
#include "server/server.hpp"

namespace cathedral::cli {

namespace {

class Serve : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("--host", "ADDRESS", settings_.host, "Listen here; 0.0.0.0 lets other devices in");
        flags.integer("--port", "N", settings_.port, 0, 65535, "Listen on this port; 0 takes any free one");
        flags.text("--db", "FILE", database_, "Accepted, and unused so far: the server stores nothing");
        flags.integer("--idle-seconds", "N", settings_.idle_seconds, 1, 86400,
                      "Close a connection that stalls so long");
        flags.integer("--max-connections", "N", settings_.most_connections, 1, 1'000'000,
                      "Turn away connections beyond this many");
    }

    void run() override {
        const server::Site site(server::embedded_assets());
        server::serve(site, settings_, [&](const std::string& url) {
            if (!site.has_app()) std::cerr << "This program was built without the web app; scripts/build adds it.\n";
            std::cout << "Cathedral is at " << url << " (Ctrl-C stops it)\n" << std::flush;
        });
    }

private:
    server::Settings settings_;
    std::string database_;
};

}  // namespace

std::unique_ptr<Command> make_serve() { return std::make_unique<Serve>(); }

}  // namespace cathedral::cli
