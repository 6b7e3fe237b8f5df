#include "load/server_process.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace cathedral::load {

namespace {

// Every player is at one address, and a short interval would pass the rate of one connection.
constexpr const char* raised_limits =
    " --message-rate 1000000 --address-rate 1000000 --max-connections 1000000"
    " --max-address-connections 1000000 --max-address-games 1000000 --max-address-players 1000000";

constexpr int max_start_seconds = 600;

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + "'";
}

std::string text_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

// The words of a line of /proc are counted from 0.
double number_in(const std::string& line, int index) {
    std::istringstream words(line);
    std::string word;
    while (index-- >= 0 && words >> word) continue;
    if (!words) throw std::runtime_error("can't read a process's figures from /proc");
    return std::stod(word);
}

}  // namespace

double processor_seconds(const std::string& process) {
    const std::string status = text_of("/proc/" + process + "/stat");
    const std::string after_name = status.substr(status.rfind(')') + 1);
    return (number_in(after_name, 11) + number_in(after_name, 12)) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

ServerProcess::ServerProcess(const std::string& program, const std::filesystem::path& parent,
                             const std::filesystem::path& stored) {
    std::string name = parent / "load-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) os::throw_system_error("can't make a folder in " + parent.string());
    folder_ = name;
    if (!stored.empty()) {
        std::filesystem::copy_file(stored, folder_ / "games.db");
        sync();  // or the server's own syncs would wait for the copy
    }
    process_.emplace("echo $$; exec " + shell_word(program) + " serve --port 0 --db " +
                     shell_word(folder_ / "games.db") + raised_limits + " 2>" + shell_word(folder_ / "log"));
    constexpr std::string_view address = "http://127.0.0.1:";
    std::string output;
    const auto has_address = [&] { return output.find(address) != std::string::npos && output.ends_with('\n'); };
    for (int waits = 0; waits < max_start_seconds && !has_address() && !process_->output_closed(); ++waits)
        output += process_->exchange(Seconds(1)).output;
    if (!has_address()) {
        const std::string log = text_of(folder_ / "log");
        stop();
        throw std::runtime_error("the server didn't start: " + log);
    }
    id_ = output.substr(0, output.find('\n'));
    port_ = static_cast<std::uint16_t>(std::stoi(output.substr(output.find(address) + address.size())));
}

double ServerProcess::resident_bytes() const {
    return number_in(text_of("/proc/" + id_ + "/statm"), 1) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

void ServerProcess::stop() {
    process_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

}  // namespace cathedral::load
