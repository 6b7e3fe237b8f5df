#include "server/services/tournament_service.hpp"

namespace cathedral::server {

bool TournamentService::answer(const Call& /*call*/, std::string_view /*type*/, const Fields& /*fields*/) {
    return false;
}

}  // namespace cathedral::server
