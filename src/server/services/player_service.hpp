#pragma once

#include "server/services/club.hpp"

namespace cathedral::server {

class PlayerService : public Service {
public:
    explicit PlayerService(Club& club) : club_(club) {}

    bool answer(const Call& call, std::string_view type, const Fields& fields) override;

private:
    [[maybe_unused]] Club& club_;
};

}  // namespace cathedral::server
