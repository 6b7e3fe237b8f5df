// What can go wrong between a bot and its server. Each message is fit for a terminal.
#pragma once

#include <stdexcept>

namespace cathedral::connect {

// The server can't be reached, or the connection has ended. Another try may work.
class Disconnected : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Nothing came in time. The connection is of no more use.
class TimedOut : public Disconnected {
public:
    TimedOut() : Disconnected("the server didn't answer in time") {}
};

class TokenRefused : public std::runtime_error {
public:
    TokenRefused() : std::runtime_error("the server doesn't accept the token") {}
};

// The server's `error` reply, which would be the same another time.
class RequestRefused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace cathedral::connect
