// The bot's player on one server, and the private file that holds its token.
#pragma once

#include <filesystem>
#include <string>

#include "os/descriptor.hpp"
#include "tools/connect/transport.hpp"

namespace cathedral::connect {

// In the user's data folder, which this makes. Each server and name has a file of its own.
std::filesystem::path default_token_file(const Address& address, const std::string& name);

class Account {
public:
    // Reads the file, or makes the player and saves it there. The file stays locked while this lives.
    // Throws InputError if the file or the name won't do, and otherwise as Transport does.
    Account(const Route& route, const std::string& name, std::filesystem::path file);

    const std::string& token() const { return token_; }

    const std::filesystem::path& file() const { return file_; }

    bool is_new() const { return is_new_; }

private:
    void lock_file();
    void read(const std::string& text, const Address& address, const std::string& name);
    void create(const Route& route, const std::string& name);

    std::filesystem::path file_;
    os::Descriptor lock_;
    std::string token_;
    bool is_new_ = false;
};

}  // namespace cathedral::connect
