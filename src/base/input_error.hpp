#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace cathedral {

// Something that a user wrote can't be accepted. The message is for that user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A user's text for an error message: in quotes, cut short, and with no bytes that could steer a terminal.
std::string quote(std::string_view text);

}  // namespace cathedral
