#include "tools/connect/session.hpp"

#include <csignal>

#include "tools/connect/account.hpp"
#include "tools/connect/errors.hpp"
#include "tools/connect/reception.hpp"

namespace cathedral::connect {

namespace {

using Log = std::function<void(const std::string&)>;

void play_online(const Settings& settings, const std::function<bool()>& should_stop, const Log& log) {
    const Address& address = settings.address;
    std::atomic<bool> has_failed = false;
    Route route{.address = address, .should_stop = [&] { return has_failed || should_stop(); }};
    if (address.is_secure) route.trust.emplace(settings.authorities_file);
    try_bot(settings, {should_stop, settings.trace ? log : nullptr});
    if (!address.is_secure && !address.is_this_machine())
        log("Anyone on the way can read the bot's token, as this address is not https");
    const Account account(
        route, settings.name,
        settings.token_file ? *settings.token_file : default_token_file(address, settings.name).string());
    if (account.is_new()) log("Made a new bot. Keep " + account.file().string() + ": it is the only key to its name");
    Tables tables(settings, route, account.token(), log);
    try {
        Reception(tables).run();
    } catch (const TokenRefused&) {
        has_failed = true;
        throw std::runtime_error("the server doesn't accept the token in " + account.file().string() +
                                 ": the bot is barred, deleted or signed out, or the server has another database. To "
                                 "make a new bot, move that file away");
    } catch (...) {
        has_failed = true;
        throw;
    }
}

}  // namespace

void run_session(const Settings& settings, const std::function<bool()>& should_stop, const Log& log) {
    std::signal(SIGPIPE, SIG_IGN);
    std::mutex logging;
    try {
        play_online(settings, should_stop, [&](const std::string& line) {
            const std::scoped_lock lock(logging);
            log(line);
        });
    } catch (const arena::Stopped&) {
        log("Stopped. The same command carries on with any unfinished games");
    } catch (const Disconnected& error) {
        throw std::runtime_error("can't connect to " + settings.address.url() + ": " + error.what());
    } catch (const Json::exception& error) {
        throw std::runtime_error("can't understand the server: " + arena::printable(error.what()));
    }
}

}  // namespace cathedral::connect
