// The house bots' thinking, on threads that run only when the processor has nothing else to do.
#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "rules/position.hpp"

namespace cathedral::server {

// The methods are for one thread, and never wait: an idle thread may be kept from running while it holds the lock.
class HouseEngine {
public:
    struct Question {
        std::string game;
        int turn = 0;
        int level = 0;
        Position position;
        std::optional<int> lead;
        // The earliest is answered first. A search stops then, so a busy machine plays worse and not later.
        std::chrono::steady_clock::time_point deadline;
    };

    struct Answer {
        std::string game;
        int turn = 0;
        Colour mover = dark;
        std::string move;
    };

    HouseEngine();
    HouseEngine(const HouseEngine&) = delete;
    HouseEngine& operator=(const HouseEngine&) = delete;
    ~HouseEngine();

    // It replaces any question about that game that is still waiting.
    void ask(const Question& question);

    // To be called several times a second.
    std::vector<Answer> take_answers();

private:
    void exchange();
    void think();
    std::optional<Question> next_question();

    std::map<std::string, Question> unsent_;
    std::vector<Answer> received_;

    std::mutex mutex_;  // for the next two
    std::map<std::string, Question> questions_;
    std::vector<Answer> answers_;

    std::atomic<unsigned> wakings_ = 0;
    std::atomic<bool> is_stopping_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace cathedral::server
