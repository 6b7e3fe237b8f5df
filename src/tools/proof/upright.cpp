#include "tools/proof/upright.hpp"

#include "rules/position_key.hpp"

namespace cathedral::proof {

Upright::Upright(const Position& original) : position(original), hash(key_of(original).hash()) {
    for (int turns = 1; turns < 4; ++turns) {
        const Position turned = Symmetry(turns)(original);
        if (const std::uint64_t other = key_of(turned).hash(); other < hash) {
            position = turned;
            rotation = turns;
            hash = other;
        }
    }
}

}  // namespace cathedral::proof
