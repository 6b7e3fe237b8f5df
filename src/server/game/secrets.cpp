#include "server/game/secrets.hpp"

#include <sodium.h>

#include <array>
#include <span>
#include <stdexcept>

namespace cathedral::server {

namespace {

using Digest = std::array<unsigned char, crypto_generichash_BYTES>;

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw std::runtime_error("the system has no source of random numbers");
}

// The purpose keeps a game's id, which is public, apart from its seat's hash.
Digest digest_of(std::string_view purpose, std::string_view secret) {
    start_sodium();
    const std::string text = std::string(purpose) + ":" + std::string(secret);
    Digest digest;
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(text.data()), text.size(),
                       nullptr, 0);
    return digest;
}

// Sixty bits, in letters that can't be mistaken for one another.
std::string id_from(const Digest& bytes) {
    constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
    std::string id;
    for (const unsigned char byte : std::span(bytes).first(12)) id += letters[byte % letters.size()];
    return id;
}

Digest random_bytes() {
    start_sodium();
    Digest bytes;
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

std::string in_hexadecimal(const Digest& digest) {
    std::array<char, 2 * crypto_generichash_BYTES + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), digest.data(), digest.size());
}

}  // namespace

std::string hash_of_secret(std::string_view secret) { return in_hexadecimal(digest_of("seat", secret)); }

std::string log_tag_of(std::string_view game_id) { return in_hexadecimal(digest_of("log", game_id)).substr(0, 10); }

std::string game_id_for(std::string_view secret) { return id_from(digest_of("game", secret)); }

std::string random_id() { return id_from(random_bytes()); }

bool random_bit() { return random_bytes().front() % 2 == 1; }

}  // namespace cathedral::server
