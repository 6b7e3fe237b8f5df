// One measurement: a number of games at once on a new server.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace cathedral::load {

struct Settings {
    std::string program;
    std::string folder;
    double seconds = 60;
    double interval = 2;
    bool rated = false;
    std::string database;  // to start from, or empty
    int browsers = 0;
};

struct Figures {
    std::vector<double> milliseconds;       // from sending each move to its arrival at the opponent, sorted
    std::vector<double> page_milliseconds;  // from each browser's request to its reply, sorted
    std::map<std::string, int> errors;
    double resident_bytes = 0;  // the server's, at the end
    double server_cores = 0;
    double benchmark_cores = 0;
};

Figures measure(const Settings& settings, int games);

}  // namespace cathedral::load
