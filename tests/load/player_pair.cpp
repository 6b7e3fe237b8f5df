#include "load/player_pair.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace cathedral::load {

using nlohmann::json;

PlayerPair::PlayerPair(Workload& workload) : workload_(workload), fast_forward_to_(0) {
    enter(Phase::connecting);
    for (const Colour seat : both_colours)
        send_[seat] = workload.network.connect([this, seat](std::string_view text) { receive(seat, text); },
                                               [this](std::string_view cause) { fail(cause); },
                                               workload.rated ? new_token() : "");
}

void PlayerPair::play() {
    if (phase_ == Phase::failed) return;
    fast_forward_to_.reset();
    due_ = Clock::now();
    think_for(workload_.interval * workload_.random.fraction());
}

void PlayerPair::fail_if_busy(std::string_view cause) {
    if (phase_ != Phase::resting) fail(cause);
}

void PlayerPair::receive(Colour seat, std::string_view text) {
    if (phase_ == Phase::failed) return;
    const json message = json::parse(text);
    const json& type = message.at("type");
    if (type == "hello" && ++hellos_ == 2) return create_game();
    if (type == "error") return fail("refused with " + message.at("code").get<std::string>());
    if (type == "ok") return on_ok(message);
    if (type != "event" || message.at("game") != game_) return;
    const json& event = message.at("event");
    if (event.at("kind") == "move" && event.at("by") != name_of(seat)) on_opponents_move(event);
}

void PlayerPair::on_ok(const json& reply) {
    if (phase_ == Phase::creating) {
        game_ = reply.at("game").at("id");
        enter(Phase::joining);
        send_[light](json{{"type", "join"},
                          {"game", game_},
                          {"secret", new_secret()},
                          {"name", "Light"},
                          {"as_player", workload_.rated}}
                         .dump());
    } else if (phase_ == Phase::joining) {
        go_on();
    } else if (phase_ == Phase::moving && !acknowledged_) {
        acknowledged_ = true;
        finish_move_if_settled();
    } else {
        fail("a reply to nothing");
    }
}

void PlayerPair::on_opponents_move(const json& event) {
    if (phase_ != Phase::moving || arrived_ || event.at("turn") != played_ + 1 ||
        event.at("move") != (*script_)[played_].move)
        return fail("a move that was not sent");
    if (sent_ >= workload_.timed_from) workload_.milliseconds.push_back(Seconds(Clock::now() - sent_).count() * 1000);
    arrived_ = true;
    finish_move_if_settled();
}

void PlayerPair::create_game() {
    script_ = &workload_.scripts[workload_.random.below(static_cast<int>(workload_.scripts.size()))];
    played_ = 0;
    if (fast_forward_to_) fast_forward_to_ = workload_.random.below(static_cast<int>(script_->size()));
    enter(Phase::creating);
    const json clock{{"seconds", 3600}, {"increment", 5}};
    const json request{{"type", "create"},         {"secret", new_secret()},   {"name", "Dark"},
                       {"colour", "dark"},         {"clock", clock},           {"as_player", workload_.rated},
                       {"rated", workload_.rated}, {"public", workload_.rated}};
    send_[dark](request.dump());
}

void PlayerPair::send_move() {
    if (phase_ == Phase::failed) return;
    const Step& step = (*script_)[played_];
    enter(Phase::moving);
    acknowledged_ = arrived_ = false;
    sent_ = Clock::now();
    send_[step.by](json{{"type", "move"}, {"turn", played_ + 1}, {"move", step.move}}.dump());
}

void PlayerPair::finish_move_if_settled() {
    if (!acknowledged_ || !arrived_) return;
    ++played_ == script_->size() ? create_game() : go_on();
}

void PlayerPair::go_on() {
    if (!fast_forward_to_) return think_for(workload_.interval * (0.5 + workload_.random.fraction()));
    played_ < *fast_forward_to_ ? send_move() : enter(Phase::resting);
}

// From when the last move was due, so that a slow server doesn't get an easier pace.
void PlayerPair::think_for(Seconds time) {
    due_ += std::chrono::duration_cast<Clock::duration>(time);
    if (std::max(due_, Clock::now()) >= workload_.end_time) return enter(Phase::resting);
    enter(Phase::thinking);
    workload_.network.at(due_, [this] { send_move(); });
}

void PlayerPair::enter(Phase phase) {
    const auto busy = [this] { return phase_ == Phase::resting || phase_ == Phase::failed ? 0 : 1; };
    workload_.busy_pairs -= busy();
    phase_ = phase;
    workload_.busy_pairs += busy();
}

void PlayerPair::fail(std::string_view cause) {
    if (phase_ != Phase::failed) ++workload_.errors[std::string(cause)];
    enter(Phase::failed);
}

std::string PlayerPair::new_token() {
    const json request{{"name", "Load " + std::to_string(++workload_.players)}, {"bot", true}};
    return json::parse(workload_.network.post("/api/players", request.dump())).at("token");
}

std::string PlayerPair::new_secret() {
    std::string secret(32, '0');
    for (char& digit : secret) digit = "0123456789abcdef"[workload_.random.below(16)];
    return secret;
}

}  // namespace cathedral::load
