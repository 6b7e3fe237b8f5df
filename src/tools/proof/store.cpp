#include "tools/proof/store.hpp"

#include "rules/position_key.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::proof {

namespace {

constexpr std::size_t bytes_per_indexed_node = 64;

std::filesystem::path made_if_missing(const std::filesystem::path& path, const Claim& claim) {
    if (!exists(path)) NodeFile::create(path, json_text(claim_json(claim)));
    return path;
}

}  // namespace

Store::Store(const std::filesystem::path& path, const Claim& claim, std::size_t max_bytes)
    : file_(made_if_missing(path, claim)),
      rules_(claim.position().rules()),
      max_indexed_(max_bytes / bytes_per_indexed_node) {
    check_same_claim(path.parent_path(), jobs::read_json(file_.header(), read_claim), claim);
    for (std::uint64_t number = file_.size() - std::min<std::uint64_t>(file_.size(), max_indexed_);
         number < file_.size(); ++number)
        index(decode_position(rules_, file_.read(number)), number);
}

void Store::index(const Position& position, std::uint64_t number) {
    if (numbers_.size() >= max_indexed_)
        std::erase_if(numbers_, [&](const auto& known) { return known.second + max_indexed_ / 2 < number; });
    numbers_[key_of(position).hash()] = number;
}

std::uint64_t Store::add(const Node& node) {
    const std::uint64_t number = file_.append(encode(node));
    index(node.position, number);
    return number;
}

std::optional<Link> Store::find(const Upright& upright) const {
    const auto found = numbers_.find(upright.hash);
    if (found == numbers_.end() || decode_position(rules_, file_.read(found->second)) != upright.position)
        return std::nullopt;
    return Link{found->second, upright.rotation};
}

}  // namespace cathedral::proof
