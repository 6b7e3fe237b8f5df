// How the TournamentService answers each request.
#include <charconv>
#include <limits>

#include "server/protocol/tournament_messages.hpp"
#include "server/services/tournaments/tournament_service.hpp"
#include "server/storage/player_cards.hpp"
#include "server/storage/tournament_lists.hpp"
#include "server/storage/tournament_rows.hpp"
#include "server/tournaments/rulings.hpp"

namespace cathedral::server {

namespace {

using tournaments::Tournament;

void require_existing(const Tournament& tournament) {
    if (!tournament.exists()) throw no_such_tournament();
}

std::int64_t tournament_cursor_in(const Fields& fields) {
    std::int64_t key = std::numeric_limits<std::int64_t>::max();
    if (!fields.has("after")) return key;
    const std::string text = fields.text("after");
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), key);
    if (error != std::errc() || end != text.data() + text.size()) throw bad_cursor();
    return key;
}

}  // namespace

bool TournamentService::answer(const Call& call, std::string_view type, const Fields& fields) {
    using Self = TournamentService;
    static const std::map<std::string_view, void (Self::*)(const Call&, const Fields&)> handlers{
        {"tournament-create", &Self::create}, {"tournaments", &Self::list},
        {"tournament-open", &Self::open},     {"tournament-round", &Self::show_round},
        {"tournament-join", &Self::join},     {"tournament-withdraw", &Self::withdraw},
        {"tournament-start", &Self::start},   {"tournament-correct", &Self::correct},
        {"tournament-end", &Self::end}};
    const auto found = handlers.find(type);
    if (found == handlers.end()) return false;
    (this->*found->second)(call, fields);
    return true;
}

void TournamentService::look(const Call& call, const Fields& fields, std::function<void(Hall&)> reply) {
    Hall& hall = hall_of(fields.text("tournament"));
    hall.change(require_existing, call.then([&hall, reply = std::move(reply)] { reply(hall); }));
}

void TournamentService::change(const Call& call, const Fields& fields, Hall::Edit edit) {
    Hall& hall = hall_of(fields.text("tournament"));
    const auto edit_existing = [edit = std::move(edit)](Tournament& draft) {
        require_existing(draft);
        edit(draft);
    };
    hall.change(edit_existing, call.then([call, &hall] { call.ok({{"tournament", hall.state()}}); }));
}

void TournamentService::create(const Call& call, const Fields& fields) {
    const tournaments::Plan plan = plan_in(fields, club_.card_of_caller(call), unix_now());
    Hall& hall = hall_of(plan.id);
    const auto is_counted = std::make_shared<bool>();
    const auto edit = [call, plan, is_counted](Tournament& draft) {
        if (draft.exists()) return;
        *is_counted = call.client->may_create(Quota::tournament);
        if (!*is_counted)
            throw Refused(Code::limit, Problem("too-many-tournaments",
                                               "too many tournaments were made from your address; try again later"));
        draft = {.plan = plan, .table = {plan.system}};
    };
    const Completion reply = call.then([this, call, &hall] {
        follow(hall, *call.client);
        call.ok({{"tournament", hall.state()}});
    });
    hall.change(edit, [call, is_counted, reply](const Refused* failure) {
        if (failure != nullptr && *is_counted) call.client->refund(Quota::tournament);
        reply(failure);
    });
}

void TournamentService::list(const Call& call, const Fields& fields) {
    std::optional<PlayerKey> player;
    if (fields.flag_or("mine", false)) player = call.player().key;
    club_.reply_after_read(call, [player, before = tournament_cursor_in(fields)](Sql& sql) {
        const TournamentPage page = tournaments_before(sql, before, player);
        Json heads = Json::array();
        for (const auto& [plan, progress] : page.tournaments) heads.push_back(head_of(plan, progress));
        return Json{{"tournaments", std::move(heads)}, {"next", page.next ? Json(std::to_string(*page.next)) : Json()}};
    });
}

void TournamentService::open(const Call& call, const Fields& fields) {
    look(call, fields, [this, call](Hall& hall) {
        follow(hall, *call.client);
        call.ok({{"tournament", hall.state()}, {"boards", hall.boards()}});
    });
}

void TournamentService::show_round(const Call& call, const Fields& fields) {
    look(call, fields, [call, round = fields.number("round")](const Hall& hall) {
        call.ok({{"pairings", json_of(hall.tournament(), pairings_in(hall.tournament(), round))}});
    });
}

void TournamentService::join(const Call& call, const Fields& fields) {
    const PlayerKey asker = call.player().key;
    const std::string id = fields.has("player") ? fields.text("player") : call.player().id;
    change(call, fields, [this, asker, id](Tournament& draft) {
        const std::optional<PlayerCard> player = find_player(club_.sql(), id);
        if (!player) throw no_such_player();
        const bool is_new = !draft.entrant_of(player->key);
        tournaments::join(draft, asker, *player);
        if (is_new && !player->house && asker != player->key && club_.connections.of(player->key).empty())
            throw Refused(Code::not_now, Problem("bot-offline", "that bot is not connected"));
    });
}

void TournamentService::withdraw(const Call& call, const Fields& fields) {
    const PlayerKey asker = call.player().key;
    const std::string id = fields.has("player") ? fields.text("player") : call.player().id;
    change(call, fields, [asker, id](Tournament& draft) { tournaments::withdraw(draft, asker, id); });
}

void TournamentService::start(const Call& call, const Fields& fields) {
    const PlayerKey asker = call.player().key;
    const int round = fields.has("round") ? static_cast<int>(fields.whole("round", 1, 1'000'000)) : 0;
    change(call, fields, [this, asker, round](Tournament& draft) {
        require_organiser(draft, asker);
        hall_of(draft.plan.id).refresh(draft);
        begin_round(draft, round > 0 ? round : draft.round() + 1);
    });
}

void TournamentService::correct(const Call& call, const Fields& fields) {
    const PlayerKey asker = call.player().key;
    std::optional<tournaments::Outcome> outcome;
    if (fields.has("result"))
        outcome = tournaments::named<tournaments::Outcome>(tournaments::outcome_names,
                                                           fields.one_of("result", {"dark", "light", "draw", "none"}));
    const int round = fields.number("round");
    const int board = fields.number("board");
    change(call, fields, [=](Tournament& draft) {
        require_organiser(draft, asker);
        tournaments::correct(draft, round, board, outcome);
    });
}

void TournamentService::end(const Call& call, const Fields& fields) {
    change(call, fields, [asker = call.player().key](Tournament& draft) {
        require_organiser(draft, asker);
        tournaments::close(draft);
    });
}

}  // namespace cathedral::server
