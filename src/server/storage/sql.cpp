#include "server/storage/sql.hpp"

#include <cassert>
#include <chrono>

namespace cathedral::server {

std::optional<std::int64_t> BoundStatement::number(const char* column) const {
    const SQLite::Column value = (*this)[column];
    return value.isNull() ? std::nullopt : std::optional(value.getInt64());
}

std::optional<std::string> BoundStatement::text(const char* column) const {
    const SQLite::Column value = (*this)[column];
    return value.isNull() ? std::nullopt : std::optional(value.getString());
}

SQLite::Statement& Sql::prepared(std::string_view text) {
    auto found = statements_.find(text);
    if (found == statements_.end())
        found = statements_.try_emplace(std::string(text), *database_, std::string(text)).first;
    assert(!found->second.hasRow());
    return found->second;
}

std::int64_t unix_now() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

}  // namespace cathedral::server
