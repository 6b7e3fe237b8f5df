#include "server/players/credentials.hpp"

#include "base/strings.hpp"
#include "server/game/secrets.hpp"

namespace cathedral::server {

namespace {

std::string in_groups(std::string_view letters) {
    constexpr std::size_t group_size = 4;
    std::string code;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        if (index > 0 && index % group_size == 0) code += '-';
        code += is_letter(letters[index]) ? static_cast<char>(letters[index] - 'a' + 'A') : letters[index];
    }
    return code;
}

}  // namespace

std::string new_token() { return random_id() + random_id() + random_id() + random_id(); }

std::string new_device_code() { return in_groups(random_id()); }

std::string new_recovery_code() { return in_groups(random_id() + random_id()); }

// No seat's secret has a colon, so none of these hashes is a seat's.
std::string hash_of_token(std::string_view token) { return hash_of_secret("token:" + std::string(token)); }

std::string hash_of_code(std::string_view typed) {
    std::string code;
    for (const char letter : lower_case(typed))
        if (is_letter(letter) || is_digit(letter))
            code += letter == 'o' ? '0' : letter == 'i' || letter == 'l' ? '1' : letter;
    return hash_of_secret("code:" + code);
}

}  // namespace cathedral::server
