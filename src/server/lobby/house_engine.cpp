#include "server/lobby/house_engine.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <random>
#include <utility>

#include "engine/levels.hpp"
#include "notation/moves.hpp"

namespace cathedral::server {

namespace {

constexpr unsigned max_house_threads = 4;
constexpr int house_search_megabytes = 64;

void run_only_when_idle() {
#if defined(__linux__)
    pthread_setname_np(pthread_self(), "house-bots");
    // A sandbox may forbid the first.
    if (const sched_param none{}; pthread_setschedparam(pthread_self(), SCHED_IDLE, &none) != 0)
        setpriority(PRIO_PROCESS, 0, 19);
#elif defined(__APPLE__)
    pthread_set_qos_class_self_np(QOS_CLASS_BACKGROUND, 0);
#endif
}

}  // namespace

HouseEngine::HouseEngine() {
    const unsigned count = std::clamp(std::thread::hardware_concurrency() / 2, 1U, max_house_threads);
    while (threads_.size() < count) threads_.emplace_back([this] { think(); });
}

HouseEngine::~HouseEngine() {
    is_stopping_ = true;
    ++wakings_;
    wakings_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void HouseEngine::ask(const Question& question) {
    unsent_.insert_or_assign(question.game, question);
    exchange();
}

std::vector<HouseEngine::Answer> HouseEngine::take_answers() {
    exchange();
    return std::exchange(received_, {});
}

void HouseEngine::exchange() {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) return;
    for (Answer& answer : std::exchange(answers_, {})) received_.push_back(std::move(answer));
    for (auto& [game, question] : std::exchange(unsent_, {})) questions_.insert_or_assign(game, std::move(question));
    if (questions_.empty()) return;
    lock.unlock();
    ++wakings_;
    wakings_.notify_all();
}

void HouseEngine::think() {
    run_only_when_idle();
    std::random_device seeds;
    while (true) {
        const unsigned wakings = wakings_;
        if (is_stopping_) return;
        const std::optional<Question> question = next_question();
        if (!question) {
            wakings_.wait(wakings);
            continue;
        }
        cathedral::Request request = level_request(question->level);
        request.lead = question->lead;
        request.should_stop = [&] { return is_stopping_ || std::chrono::steady_clock::now() >= question->deadline; };
        const Turn turn =
            Engine({.seed = seeds(), .memory_megabytes = house_search_megabytes}).choose(question->position, request);
        const std::scoped_lock lock(mutex_);
        answers_.push_back({question->game, question->turn, question->position.mover(), to_string(turn)});
    }
}

std::optional<HouseEngine::Question> HouseEngine::next_question() {
    const std::scoped_lock lock(mutex_);
    if (questions_.empty()) return std::nullopt;
    const auto earliest = std::min_element(questions_.begin(), questions_.end(), [](const auto& a, const auto& b) {
        return a.second.deadline < b.second.deadline;
    });
    return std::move(questions_.extract(earliest).mapped());
}

}  // namespace cathedral::server
