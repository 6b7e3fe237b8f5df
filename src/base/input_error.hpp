#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace cathedral {

// Something that a user wrote can't be accepted. The message is for that user.
class InputError : public std::runtime_error {
public:
    explicit InputError(const Problem& problem);
    InputError(std::string_view code, std::string_view wording, std::vector<Argument> arguments = {});

    // For an error that only a terminal shows. Its code is `other`.
    explicit InputError(const std::string& message);

    const Problem& problem() const { return *problem_; }

private:
    std::shared_ptr<const Problem> problem_;  // shared, so that copying an exception can't throw
};

// A user's text for an error message: in quotes, cut short, and with no bytes that could steer a terminal.
std::string quote(std::string_view text);

}  // namespace cathedral
