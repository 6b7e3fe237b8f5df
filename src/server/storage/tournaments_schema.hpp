// The tournaments' part of schema 2.
#pragma once

namespace cathedral::server {

inline constexpr const char* tournaments_schema = R"(
)";

}  // namespace cathedral::server
