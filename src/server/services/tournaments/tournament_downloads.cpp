// How the TournamentService answers over HTTP.
#include "server/club/http_call.hpp"
#include "server/protocol/tournament_messages.hpp"
#include "server/services/tournaments/tournament_service.hpp"
#include "server/storage/tournament_lists.hpp"
#include "server/storage/tournament_rows.hpp"

namespace cathedral::server {

namespace {

void download_standings(Club& club, const HttpCall& call, const std::string& id) {
    const auto csv = std::make_shared<std::string>();
    const auto read = [csv, id](Sql& sql) {
        const tournaments::Tournament tournament = load_tournament(sql, id);
        if (!tournament.exists()) throw no_such_tournament();
        *csv = standings_csv(tournament);
    };
    club.read(read, call.then([call, csv, id] {
        call.download("tournament-" + id + "-standings.csv", "text/csv; charset=utf-8", std::move(*csv));
    }));
}

// A round at a time, so that two thousand games hold up no other read.
void download_games(Club& club, const HttpCall& call, const std::string& id) {
    const auto piece = std::make_shared<RoundRecords>();
    const Work read = [piece, id](Sql& sql) { *piece = records_after_round(sql, id, piece->round); };
    const NextPiece next = [&club, piece, read](const std::function<void(std::string)>& take) {
        club.read(read, [piece, take](const Refused* failure) {
            if (failure == nullptr) take(std::move(piece->sgf));
        });
    };
    club.read(read, call.then([call, piece, id, next] {
        const NextPiece rest = piece->sgf.empty() ? nullptr : next;
        call.download("tournament-" + id + "-games.sgf", "application/x-go-sgf", std::move(piece->sgf), rest);
    }));
}

}  // namespace

bool TournamentService::answer_http(const HttpCall& call) {
    constexpr std::string_view folder = "/api/tournaments/";
    const std::size_t slash = call.path.rfind('/');
    if (call.method == "POST" || !call.path.starts_with(folder) || slash < folder.size()) return false;
    const std::string file = call.path.substr(slash + 1);
    if (file != "games.sgf" && file != "standings.csv") return false;
    call.count_download();
    const std::string id = call.path.substr(folder.size(), slash - folder.size());
    file == "games.sgf" ? download_games(club_, call, id) : download_standings(club_, call, id);
    return true;
}

}  // namespace cathedral::server
