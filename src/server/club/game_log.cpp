#include "server/club/game_log.hpp"

#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"

namespace cathedral::server {

namespace {

std::string detail_for_log(const Event& event) {
    if (const auto* moved = event.as<event::Moved>()) return moved->move;
    if (const auto* offered = event.as<event::Offered>()) return std::string(name_of(offered->what));
    if (const auto* ended = event.as<event::Ended>()) return std::string(name_of(ended->ending));
    if (const auto* rematched = event.as<event::Rematched>()) return log_tag_of(rematched->next);
    if (const auto* back = event.as<event::TookBack>(); back != nullptr && back->refunded) return "refunded";
    return "";
}

}  // namespace

void log_game_event(const Game& game, const Event& event) {
    const auto* ended = event.as<event::Ended>();
    const std::optional<Colour> colour = ended != nullptr ? ended->winner : event.by();
    log_event(event.kind(), {{"game", log_tag_of(game.id())},
                             {"number", std::to_string(event.number)},
                             {ended != nullptr ? "winner" : "by", colour ? std::string(name_of(*colour)) : ""},
                             {"detail", detail_for_log(event)}});
}

void log_damage(const std::string& id, std::string cause) {
    const std::string tag = log_tag_of(id);
    if (const std::size_t at = cause.find(id); at != std::string::npos) cause.replace(at, id.size(), tag);
    log_event("damaged", {{"game", tag}, {"cause", cause}});
}

}  // namespace cathedral::server
