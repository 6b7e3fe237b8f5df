#include "server/services/lobby_service.hpp"

namespace cathedral::server {

bool LobbyService::answer(const Call& /*call*/, std::string_view /*type*/, const Fields& /*fields*/) { return false; }

}  // namespace cathedral::server
