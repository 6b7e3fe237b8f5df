#include "server/services/lobby/seeks.hpp"

#include <algorithm>
#include <map>

#include "server/game/secrets.hpp"
#include "server/storage/game_lists.hpp"

namespace cathedral::server {

namespace {

constexpr std::size_t max_listed_seeks = 30;

SeekTerms seek_terms_in(const Fields& fields) {
    const Terms terms = terms_in(fields);
    if (terms.rules != Rules{}) refuse_request(Problem("seek-rules", "quick pairing is by the standard rules"));
    if (terms.days) return {.days = *terms.days, .rated = terms.rated};
    if (!terms.clock) refuse_request(Problem("seek-needs-clock", "quick pairing needs a `clock` or `days`"));
    return {.seconds = static_cast<int>(terms.clock->each_round.count()),
            .increment = static_cast<int>(terms.clock->increment.count()),
            .rated = terms.rated};
}

Terms game_terms_for(const SeekTerms& sought) {
    Terms terms{.rated = sought.rated, .is_public = true};
    if (sought.days > 0)
        terms.days = sought.days;
    else
        terms.clock = {std::chrono::seconds(sought.seconds), std::chrono::seconds(sought.increment)};
    return terms;
}

}  // namespace

void Seeks::add(const Call& call, const Fields& fields) {
    const PlayerCard player = club_.card_of_caller(call);
    if (player.bot) throw Refused(Code::forbidden, Problem("bot-seeks", "quick pairing is for people"));
    const SeekTerms terms = seek_terms_in(fields);
    require_within_game_limit(club_.sql(), player.key, club_.settings.max_player_games, 1);
    const auto earlier = waiting_.find(call.client.get());
    if (earlier == waiting_.end() && !call.client->may_create(Quota::game)) throw too_many_games();
    // A second tap doesn't narrow the window again.
    if (earlier != waiting_.end() && earlier->second.terms == terms) return;
    waiting_.insert_or_assign(call.client.get(), Waiting{player, terms, Uptime::Clock::now()});
}

void Seeks::withdraw(Client& client) {
    if (waiting_.erase(&client) > 0 && !starting_.contains(client.player->key)) client.refund(Quota::game);
}

void Seeks::pair() {
    std::vector<Waiting> people;
    std::vector<Seek> seeks;
    const auto now = Uptime::Clock::now();
    for (const auto& [client, one] : waiting_) {
        if (starting_.contains(one.player.key)) continue;
        people.push_back(one);
        seeks.push_back({one.player.key, one.terms, one.player.rating, std::chrono::floor<Millis>(now - one.since)});
    }
    for (const auto& [first, second] : pair_seeks(seeks)) start(people[first], people[second]);
}

// The seeks stand until the game is stored, so after a failure they are paired again.
void Seeks::start(const Waiting& first, const Waiting& second) {
    NewGame game{random_id(), game_terms_for(first.terms), {first.player, second.player}};
    if (random_bit()) std::swap(game.players[dark], game.players[light]);
    const std::array<PlayerKey, 2> players{first.player.key, second.player.key};
    starting_.insert(players.begin(), players.end());
    club_.rooms.start_games({game}, nullptr, [this, players, id = game.id](const Refused* failure) {
        for (const PlayerKey player : players) {
            starting_.erase(player);
            if (failure == nullptr) tell_of_game(player, id);
        }
    });
}

// One game ends the player's seeks in every tab.
void Seeks::tell_of_game(PlayerKey player, const std::string& id) {
    const SharedText text = share(text_of({{"type", "paired"}, {"game", id}}));
    bool is_paid_for = false;
    for (Client* client : club_.connections.of(player)) {
        if (waiting_.erase(client) == 0) continue;
        if (std::exchange(is_paid_for, true)) client->refund(Quota::game);
        client->send(text);
    }
}

void Seeks::refresh(const PlayerCard& player) {
    for (Client* client : club_.connections.of(player.key))
        if (const auto found = waiting_.find(client); found != waiting_.end()) found->second.player = player;
}

Json Seeks::counts() const {
    std::map<SeekTerms, std::set<PlayerKey>> players;
    for (const auto& [client, one] : waiting_) players[one.terms].insert(one.player.key);
    std::vector<std::pair<SeekTerms, std::size_t>> counted;
    counted.reserve(players.size());
    for (const auto& [terms, keys] : players) counted.emplace_back(terms, keys.size());
    std::stable_sort(counted.begin(), counted.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    counted.resize(std::min(counted.size(), max_listed_seeks));
    Json list = Json::array();
    for (const auto& [sought, count] : counted) {
        const Terms terms = game_terms_for(sought);
        list.push_back(
            {{"clock", json_of(terms.clock)}, {"days", or_null(terms.days)}, {"rated", terms.rated}, {"count", count}});
    }
    return list;
}

}  // namespace cathedral::server
