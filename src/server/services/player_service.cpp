#include "server/services/player_service.hpp"

namespace cathedral::server {

bool PlayerService::answer(const Call& /*call*/, std::string_view /*type*/, const Fields& /*fields*/) { return false; }

}  // namespace cathedral::server
