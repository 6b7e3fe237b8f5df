#include "server/storage/ratings_store.hpp"

namespace cathedral::server {

void record_result(Sql& /*sql*/, std::int64_t /*game_key*/) {}

std::optional<RatingChanges> rating_changes_of(Sql& /*sql*/, std::int64_t /*game_key*/) { return std::nullopt; }

}  // namespace cathedral::server
