#include "tools/proof/checkpoint.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/random.hpp"
#include "notation/position_string.hpp"
#include "tools/proof/bytes.hpp"

namespace cathedral::proof {

namespace {

constexpr std::string_view checkpoint_name = "cathedral proof search ";
constexpr std::string_view checkpoint_mark = "cathedral proof search 1\n";
constexpr std::size_t sum_digits = 20;

std::string sum_text(std::string_view bytes) {
    const std::string digits = std::to_string(checksum(bytes));
    return std::string(sum_digits - digits.size(), '0') + digits;
}

// Each branch follows those below it, and is named by its place, counted from 1.
class BranchWriter {
public:
    explicit BranchWriter(std::string& bytes) : bytes_(&bytes) {}

    void write(const Branch& branch) {
        if (places_.contains(&branch)) return;
        for (const Reply& reply : branch.replies)
            for (std::size_t i = 0; reply.choice && i < reply.choice->options.size(); ++i)
                if (const auto& below = reply.choice->options[i].branch) write(*below);
        put_text(*bytes_, to_position_string(branch.position));
        put(branch.surveyed, branch.refuted, branch.leaf_effort, branch.attempted, branch.foreseen, branch.closed_spent,
            branch.closed_foreseen, branch.replies.size());
        for (const Reply& reply : branch.replies) {
            const std::optional<Link>& next = reply.entry.next;
            put(reply.entry.reply, reply.entry.answer, next ? next->node * 4 + next->rotation + 1 : 0, reply.answered,
                reply.guess, reply.choice != nullptr);
            if (reply.choice) write(*reply.choice);
        }
        places_.emplace(&branch, places_.size() + 1);
    }

private:
    template <class... Numbers>
    void put(Numbers... numbers) {
        (put_number(*bytes_, static_cast<std::uint64_t>(numbers)), ...);
    }

    void write(const Choice& choice) {
        put(choice.all_listed, choice.is_sure, choice.current, choice.direct_budget, choice.direct_spent,
            choice.options.size());
        for (const Option& option : choice.options)
            put(option.answer, option.stage, option.rotation, std::min(option.left, 1e18), option.spent,
                option.branch ? places_.at(option.branch.get()) : 0);
    }

    std::string* bytes_;
    std::unordered_map<const Branch*, std::size_t> places_;
};

class BranchReader {
public:
    BranchReader(ByteReader& reader, std::uint64_t stored_nodes) : reader_(&reader), stored_nodes_(stored_nodes) {}

    std::shared_ptr<Branch> read_all(const Rules& rules) {
        while (!reader_->at_end()) {
            auto branch = std::make_shared<Branch>(Branch{parse_position(rules, reader_->text())});
            get(branch->surveyed, branch->refuted, branch->leaf_effort, branch->attempted, branch->foreseen,
                branch->closed_spent, branch->closed_foreseen);
            branch->replies.resize(reader_->number(max_turns));
            for (Reply& reply : branch->replies) read(reply);
            branches_.push_back(std::move(branch));
        }
        return branches_.back();
    }

private:
    static constexpr std::uint64_t max_turns = 1 << 20;

    template <class... Numbers>
    void get(Numbers&... numbers) {
        ((numbers = static_cast<Numbers>(reader_->number())), ...);
    }

    void read(Reply& reply) {
        std::uint64_t link = 0;
        bool has_choice = false;
        get(reply.entry.reply, reply.entry.answer, link, reply.answered, reply.guess, has_choice);
        if (link != 0 && (link - 1) / 4 < stored_nodes_)
            reply.entry.next = Link{(link - 1) / 4, static_cast<int>((link - 1) % 4)};
        else if (link != 0)
            reply.answered = false;
        if (!has_choice) return;
        reply.choice = std::make_unique<Choice>();
        Choice& choice = *reply.choice;
        get(choice.all_listed, choice.is_sure, choice.current, choice.direct_budget, choice.direct_spent);
        choice.options.resize(reader_->number(max_turns));
        if (choice.current > 0 && choice.current >= choice.options.size()) throw InputError("an option is missing");
        for (Option& option : choice.options) {
            get(option.answer, option.stage, option.rotation, option.left, option.spent);
            if (const std::uint64_t place = reader_->number(branches_.size())) option.branch = branches_[place - 1];
        }
    }

    ByteReader* reader_;
    std::uint64_t stored_nodes_;
    std::vector<std::shared_ptr<Branch>> branches_{};
};

}  // namespace

std::string encode(const Checkpoint& checkpoint, const NodeFile& work) {
    std::string bytes(checkpoint_mark);
    put_number(bytes, checksum(work.header()));
    put_number(bytes, static_cast<std::uint64_t>(checkpoint.cost.cpu_seconds * 1000));
    put_number(bytes, checkpoint.cost.nodes);
    put_number(bytes, checkpoint.cost.leaf_nodes);
    BranchWriter(bytes).write(*checkpoint.root);
    bytes += sum_text(bytes);
    return bytes;
}

std::optional<Checkpoint> decode_checkpoint(std::string_view bytes, const Rules& rules, const NodeFile& work) {
    if (bytes.size() <= checkpoint_mark.size() + sum_digits) return std::nullopt;
    const std::string_view body = bytes.substr(0, bytes.size() - sum_digits);
    if (body.starts_with(checkpoint_name) && !body.starts_with(checkpoint_mark))
        throw InputError("the search is not of version 1");
    if (!bytes.ends_with(sum_text(body))) return std::nullopt;
    ByteReader reader(body.substr(checkpoint_mark.size()));
    if (reader.number() != checksum(work.header())) return std::nullopt;
    const Cost cost{static_cast<double>(reader.number()) / 1000, reader.number(), reader.number()};
    if (reader.at_end()) return std::nullopt;
    return Checkpoint{BranchReader(reader, work.size()).read_all(rules), cost};
}

}  // namespace cathedral::proof
