#include "tools/proof/search.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/seconds.hpp"
#include "tools/jobs/json.hpp"
#include "tools/proof/checkpoint.hpp"
#include "tools/proof/planner.hpp"

namespace cathedral::proof {

namespace {

using Clock = std::chrono::steady_clock;

// A kill loses the work since the last checkpoint. Large ones are written less often, to take a fiftieth of the time.
constexpr Seconds min_checkpoint_interval{0.5};
constexpr int checkpoint_time_ratio = 50;

// A shard of a thousand attempts, as a job, as text, and on its way to the workers.
constexpr std::size_t bytes_per_shard = 64 << 10;

std::filesystem::path checkpoint_file(const std::filesystem::path& folder) { return folder / "open.part"; }

Checkpoint last_checkpoint(const std::filesystem::path& folder, const Claim& claim, const Store& store,
                           const SearchListener& listener) {
    const std::filesystem::path file = checkpoint_file(folder);
    if (!exists(file)) {
        listener.note("trying to prove: " + sentence_of(claim));
        return {};
    }
    const std::string bytes = os::read_file(file, SIZE_MAX);
    try {
        if (auto checkpoint = decode_checkpoint(bytes, claim.position().rules(), store.file())) {
            listener.note("carrying on from " + folder.string());
            return std::move(*checkpoint);
        }
    } catch (const InputError& error) {
        throw InputError(file.string() + ": " + error.what());
    }
    listener.note(file.string() + " is damaged; carrying on from the " + std::to_string(store.file().size()) +
                  " positions that are finished");
    return {};
}

// The first branch with more than one reply, along the current options.
const Branch* first_fork(const Branch* branch) {
    if (branch->replies.size() > 1) return branch;
    const Choice* choice = branch->replies.front().choice.get();
    if (choice == nullptr || choice->options.empty()) return branch;
    const std::shared_ptr<Branch>& below = choice->options[choice->current].branch;
    return below ? first_fork(below.get()) : branch;
}

class Manager {
public:
    Manager(std::filesystem::path folder, const Claim& claim, const SearchSettings& settings, Store& store,
            Checkpoint start)
        : folder_(std::move(folder)),
          store_(&store),
          tree_(claim, std::move(start.root), store, settings.leaf_nodes),
          limits_{std::clamp<std::size_t>(settings.manager_bytes / 4 / bytes_per_shard, 1, settings.shards_at_once),
                  settings.manager_bytes / 3, settings.table_megabytes, settings.threads},
          cost_(start.cost),
          earlier_nodes_(cost_.nodes) {
        cost_.leaf_nodes = std::max(cost_.leaf_nodes, settings.leaf_nodes);
        // At once, or else links to nodes that were lost could be taken for links to new ones.
        save();
    }

    const Cost& cost() const { return cost_; }

    const Branch& root() const { return *tree_.root(); }

    void run(jobs::Pool& pool, const jobs::ShouldStop& should_stop, const SearchListener& listener) {
        for (tree_.settle(); !root().node && !root().refuted && !should_stop(); tree_.settle()) {
            const std::vector<Task> tasks = plan_wave(tree_, limits_);
            std::vector<std::string> shards;
            shards.reserve(tasks.size());
            for (const Task& task : tasks) shards.push_back(to_shard(task.job));
            const auto deliver = [&](std::size_t index, const std::string& result) {
                record(tasks[index], findings_of(tasks[index].job, result));
                listener.progress(progress());
                if (Clock::now() >= next_save_) save();
            };
            try {
                pool.run(shards, deliver, should_stop);
            } catch (const std::runtime_error&) {
                save();
                throw;
            }
            cost_.cpu_seconds += thread_cpu_seconds() - std::exchange(own_seconds_, thread_cpu_seconds());
        }
        save();
    }

private:
    void record(const Task& task, const Findings& findings) {
        tree_.record(*task.branch, task.job, findings);
        cost_.cpu_seconds += findings.cpu_seconds;
        for (const Finding& finding : findings.findings) cost_.nodes += finding.nodes;
    }

    SearchProgress progress() const {
        const Branch& fork = *first_fork(&root());
        const auto answered =
            std::count_if(fork.replies.begin(), fork.replies.end(), [](const Reply& reply) { return reply.answered; });
        return {cost_,
                store_->file().size(),
                static_cast<std::size_t>(answered),
                fork.replies.size(),
                fork.surveyed ? fork.left : root().left,
                cost_.nodes - earlier_nodes_};
    }

    void save() {
        const Clock::time_point began = Clock::now();
        store_->file().sync();
        os::replace_file(checkpoint_file(folder_), encode(Checkpoint{tree_.root(), cost_}, store_->file()));
        const Seconds wait = std::max<Seconds>(min_checkpoint_interval, (Clock::now() - began) * checkpoint_time_ratio);
        next_save_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
    }

    std::filesystem::path folder_;
    Store* store_;
    Tree tree_;
    WaveLimits limits_;
    Cost cost_;
    std::uint64_t earlier_nodes_;
    double own_seconds_ = thread_cpu_seconds();
    Clock::time_point next_save_;
};

void write_refutation(const std::filesystem::path& folder, const Claim& claim, const Cost& cost) {
    jobs::Json header = claim_json(claim);
    header["cpu_seconds"] = cost.cpu_seconds;
    NodeFile::create(refutation_file(folder), json_text(header));
}

SearchResult kept_result(const std::filesystem::path& folder, const Claim& claim) {
    if (exists(proof_file(folder))) {
        const Proof proof(folder);
        check_same_claim(folder, proof.claim(), claim);
        return {true, proof.summary().cost};
    }
    return jobs::read_json(NodeFile(refutation_file(folder)).header(), [&](const jobs::Json& header) {
        check_same_claim(folder, read_claim(header), claim);
        return SearchResult{false, {header.at("cpu_seconds")}};
    });
}

}  // namespace

SearchResult search(const std::filesystem::path& folder, const Claim& claim, const SearchSettings& settings,
                    jobs::Pool& pool, const jobs::ShouldStop& should_stop, const SearchListener& listener) {
    const os::Descriptor lock = os::claim_folder(folder, "cathedral prove or estimate");
    if (!exists(proof_file(folder)) && !exists(refutation_file(folder))) {
        if (!exists(work_file(folder)) && exists(checkpoint_file(folder)))
            throw InputError(checkpoint_file(folder).string() + " is there without " +
                             work_file(folder).filename().string() + ". Move it away, or use another folder");
        Store store(work_file(folder), claim, settings.manager_bytes / 8);
        Manager manager(folder, claim, settings, store, last_checkpoint(folder, claim, store, listener));
        manager.run(pool, should_stop, listener);
        if (manager.root().node)
            write_proof(folder, claim, manager.cost(), store.file(), *manager.root().node);
        else if (manager.root().refuted)
            write_refutation(folder, claim, manager.cost());
        else
            return {std::nullopt, manager.cost()};
    }
    const SearchResult result = kept_result(folder, claim);
    std::filesystem::remove(checkpoint_file(folder));
    std::filesystem::remove(work_file(folder));
    return result;
}

}  // namespace cathedral::proof
