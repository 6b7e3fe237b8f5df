#include "tools/connect/account.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/strings.hpp"
#include "json/json.hpp"
#include "os/data_folder.hpp"
#include "os/files.hpp"
#include "tools/connect/connection.hpp"
#include "tools/connect/errors.hpp"

namespace cathedral::connect {

namespace {

namespace fs = std::filesystem;

constexpr int token_file_version = 1;
constexpr std::size_t max_token_file_bytes = std::size_t{1} << 20;

// No text becomes a path, or a name that a file system would refuse.
std::string as_file_name(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string name;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (is_letter(letter) || is_digit(letter) || byte >= 0x80 || letter == '.' || letter == '-' || letter == '_')
            name += letter;
        else
            name += {'%', digits[byte / 16], digits[byte % 16]};
    }
    return name;
}

std::string text_in(const Json& object, const char* key) {
    return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

// It goes into a header.
bool is_token(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), [](char sign) { return sign > ' ' && sign <= '~'; });
}

}  // namespace

fs::path default_token_file(const Address& address, const std::string& name) {
    fs::path folder = os::data_folder();
    if (folder.empty()) throw InputError("there is no home folder to keep a token in; choose a file with --token-file");
    folder /= "bots";
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) fs::permissions(folder, fs::perms::owner_all, error);
    if (error)
        throw InputError("can't make " + folder.string() + ": " + error.message() +
                         "; choose a file with --token-file");
    const std::string server = address.host + "-" + std::to_string(address.port) + address.path;
    return folder /
           (as_file_name(lower_case(name)) + "@" + as_file_name(server.substr(0, server.size() - 1)) + ".json");
}

Account::Account(const Route& route, const std::string& name, fs::path file) : file_(std::move(file)) {
    // First, so that no name is used up for a token that can't be kept.
    lock_file();
    if (const std::string text = os::read_file(file_, max_token_file_bytes); !text.empty()) {
        read(text, route.address, name);
        return;
    }
    try {
        create(route, name);
    } catch (const std::exception&) {
        unlink(file_.c_str());
        throw;
    }
}

void Account::lock_file() {
    lock_ = os::Descriptor(open(file_.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, S_IRUSR | S_IWUSR));
    struct stat status {};
    if (lock_.number() < 0 || fstat(lock_.number(), &status) != 0 ||
        (status.st_size == 0 && access(file_.c_str(), W_OK) != 0))
        throw InputError("can't use " + file_.string() + ": " + std::strerror(errno));
    if (!S_ISREG(status.st_mode)) throw InputError(file_.string() + " is not a plain file");
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
        throw InputError("other users can open " + file_.string() + "; make it private with chmod 600");
    if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw InputError("this bot is connected already: another run has " + file_.string());
}

void Account::read(const std::string& text, const Address& address, const std::string& name) {
    Json saved = object_in(text);
    token_ = text_in(saved, "token");
    if (saved["version"] != token_file_version || !is_token(token_))
        throw InputError(file_.string() + " is not a token file that this version can read");
    // A token goes to no other server, and never in the clear once it was encrypted.
    if (text_in(saved, "server") != address.url())
        throw InputError(file_.string() + " holds a token for " + without_controls(text_in(saved, "server")) +
                         ", not for " + address.url());
    if (lower_case(text_in(saved, "name")) != lower_case(name))
        throw InputError(file_.string() + " holds the token of " + quote(text_in(saved, "name")) + ", not of " +
                         quote(name));
}

void Account::create(const Route& route, const std::string& name) {
    const HttpReply reply = post_json(route, "api/players", json_text(Json{{"name", name}, {"bot", true}}));
    const Json body = object_in(reply.body);
    token_ = text_in(body, "token");
    if (!is_token(token_)) {
        if (text_in(body, "message").empty()) throw Disconnected(reply.complaint());
        const std::string refusal = "the server won't make a bot called " + quote(name) + ": " + message_of(body);
        if (text_in(body, "code") == "taken")
            throw InputError(refusal + ". If that bot is yours, name its file with --token-file");
        if (text_in(body, "code") == "bad-request") throw InputError(refusal);
        throw RequestRefused(refusal);
    }
    const Json saved{{"version", token_file_version},
                     {"server", route.address.url()},
                     {"name", name},
                     {"token", token_},
                     {"recovery_code", text_in(body, "recovery_code")}};
    // Replacing the file would drop its lock.
    os::AppendFile output(file_, 0);
    output.append(json_text(saved) + "\n");
    output.sync();
    is_new_ = true;
}

}  // namespace cathedral::connect
