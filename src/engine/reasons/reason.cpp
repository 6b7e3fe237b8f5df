#include "engine/reasons/reason.hpp"

#include <array>

namespace cathedral {

std::string_view code_of(Motif motif) {
    static constexpr std::array codes{"capture-allowed",
                                      "claim-allowed",
                                      "leak",
                                      "corner-leak",
                                      "ground-lost",
                                      "no-place",
                                      "room-left",
                                      "own-territory",
                                      "too-small",
                                      "poor-packing",
                                      "capture-missed",
                                      "claim-missed",
                                      "unclear",
                                      "captures",
                                      "claims",
                                      "shuts-out",
                                      "last-places",
                                      "largest",
                                      "contests",
                                      "packs",
                                      "stops-capture",
                                      "stops-claim",
                                      "threatens-capture",
                                      "threatens-claim",
                                      "quiet",
                                      "piece-in-danger",
                                      "ground-in-danger",
                                      "find-capture",
                                      "find-claim",
                                      "find-place",
                                      "find-site"};
    static_assert(codes.size() == static_cast<std::size_t>(Motif::find_site) + 1);
    return codes.at(static_cast<std::size_t>(motif));
}

}  // namespace cathedral
