#include <algorithm>

#include "arrays.hpp"
#include "notation/moves.hpp"
#include "released_gil.hpp"
#include "rl/actions.hpp"
#include "rl/batch.hpp"
#include "rl/episode.hpp"
#include "rl/observation.hpp"
#include "rl/targets.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

using rl::action_count;
using rl::observation_size;
using rl::plane_count;

using GivenActions = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

Array<std::int8_t> observation_of(const Position& position, std::optional<std::string_view> colour) {
    const Colour viewer = colour ? parse_colour(*colour) : position.to_move().value_or(dark);
    const auto planes = new_array<std::int8_t>({plane_count, board_size, board_size});
    rl::write_observation(position, viewer, entries_of(planes).first<observation_size>());
    return planes;
}

Array<bool> mask_of(const Position& position) {
    const auto mask = new_array<bool>({action_count});
    rl::write_mask(position, entries_of(mask).first<action_count>());
    return mask;
}

class GuardedBatch {
public:
    GuardedBatch(std::vector<Position> starts, std::int64_t size, std::uint64_t seed)
        : batch_(std::move(starts), int_in_range("size", size, 1, rl::Batch::max_size), seed) {}

    // With no actions, every round begins again.
    Fields step(const std::optional<GivenActions>& actions) {
        const std::size_t size = batch_.size();
        const auto observations = observations_.take({size, plane_count, board_size, board_size});
        const auto masks = masks_.take({size, action_count});
        const auto movers = new_array<std::int8_t>({size});
        const auto done = new_array<bool>({size});
        const auto rewards = new_array<float>({size, 2});
        const auto margins = new_array<float>({size, 2});
        without_gil(usage_, [&](const ShouldStop& /*should_stop*/) {
            if (actions) {
                batch_.step({actions->data(), actions->size()},
                            {entries_of(done), entries_of(rewards), entries_of(margins)});
            } else {
                batch_.reset();
                std::fill_n(done.data(), size, false);
                std::fill_n(rewards.data(), 2 * size, 0.F);
                std::fill_n(margins.data(), 2 * size, 0.F);
            }
            batch_.show({entries_of(observations), entries_of(masks), entries_of(movers)});
        });
        Fields fields;
        fields["observations"] = observations;
        fields["masks"] = masks;
        fields["movers"] = movers;
        fields["done"] = done;
        fields["rewards"] = rewards;
        fields["margins"] = margins;
        return fields;
    }

    Array<std::int64_t> random_actions() {
        const auto actions = new_array<std::int64_t>({batch_.size()});
        without_gil(usage_, [&](const ShouldStop& /*should_stop*/) { batch_.random_actions(entries_of(actions)); });
        return actions;
    }

    Position position(std::int64_t index) {
        const auto last = static_cast<std::int64_t>(batch_.size()) - 1;
        const auto checked = static_cast<std::size_t>(in_range("index", index, 0, last));
        usage_.require_idle();
        return batch_.position(checked);
    }

private:
    rl::Batch batch_;
    Usage usage_;
    ArraySource<std::int8_t> observations_;
    ArraySource<bool> masks_;
};

Fields fields_of(const std::vector<rl::Target>& targets) {
    const std::size_t size = targets.size();
    const auto observations = new_array<std::int8_t>({size, plane_count, board_size, board_size});
    const auto masks = new_array<bool>({size, action_count});
    const auto policies = new_array<float>({size, action_count});
    const auto values = new_array<float>({size});
    const auto margins = new_array<float>({size});
    const auto actions = new_array<std::int64_t>({size});
    std::fill_n(policies.data(), policies.size(), 0.F);
    for (std::size_t row = 0; row < size; ++row) {
        const rl::Target& target = targets[row];
        rl::write_observation(target.position, target.position.mover(),
                              entries_of(observations).subspan(row * observation_size).first<observation_size>());
        rl::write_mask(target.position, entries_of(masks).subspan(row * action_count).first<action_count>());
        for (const auto& [move, share] : target.policy)
            policies.data()[row * action_count + rl::action_of(move)] += share;
        values.data()[row] = static_cast<float>(target.value);
        margins.data()[row] = static_cast<float>(target.margin);
        actions.data()[row] = rl::action_of(target.played);
    }
    Fields fields;
    fields["observations"] = observations;
    fields["masks"] = masks;
    fields["policies"] = policies;
    fields["values"] = values;
    fields["margins"] = margins;
    fields["actions"] = actions;
    return fields;
}

// Any number of threads may play its rounds at once.
class SelfPlay {
public:
    SelfPlay(std::int64_t playouts, std::int64_t sampled_moves, std::uint64_t seed)
        : settings_{static_cast<std::uint64_t>(in_range("playouts", playouts, 1, 1'000'000'000)),
                    int_in_range("sampled_moves", sampled_moves, 0, 1000), seed} {}

    Fields round(const Position& given, std::uint64_t number) const {
        const Position start = given;  // another thread may play on in the caller's
        std::vector<rl::Target> targets;
        Usage usage;
        without_gil(usage, [&](const ShouldStop& should_stop) {
            targets = rl::self_play_round(start, settings_, number, [&] { return is_stopped_ || should_stop(); });
        });
        return fields_of(targets);
    }

    void stop() { is_stopped_ = true; }

private:
    rl::SelfPlaySettings settings_;
    std::atomic<bool> is_stopped_ = false;
};

}  // namespace

void bind_learning(nb::module_& module) {
    module.attr("ENCODING_VERSION") = rl::encoding_version;
    module.attr("ACTION_COUNT") = action_count;
    module.attr("HIGHEST_ENTRY") = rl::highest_entry;
    module.def("plane_names", &rl::plane_names);
    module.def(
        "observation", &observation_of, "position"_a, "colour"_a = nb::none(),
        nb::sig("def observation(position: Position, colour: str | None = None) -> numpy.typing.NDArray[numpy.int8]"),
        "The planes, of shape (37, 10, 10), from that player's side: by default the mover's, and Dark's at the end.");
    module.def("action_mask", &mask_of, "position"_a,
               nb::sig("def action_mask(position: Position) -> numpy.typing.NDArray[numpy.bool_]"),
               "For each of the 2,765 actions, whether the mover may take it.");
    module.def("legal_move_of",
               [](const Position& position, std::int64_t action) { return Turn{rl::legal_move_of(position, action)}; });
    module.def("reward", [](const Position& position, std::string_view colour) {
        return rl::reward(position, parse_colour(colour));
    });
    module.def("episode_margin", [](const Position& position, std::string_view colour) {
        return rl::episode_margin(position, parse_colour(colour));
    });
    module.def("check_start", &rl::check_start);
    nb::class_<SelfPlay>(module, "SelfPlay", nb::is_final())
        .def(nb::init<std::int64_t, std::int64_t, std::uint64_t>(), "playouts"_a, "sampled_moves"_a, "seed"_a)
        .def(
            "round",
            [](const SelfPlay& self, const Position& start, std::uint64_t number) { return self.round(start, number); },
            "start"_a, "number"_a)
        .def("stop", [](SelfPlay& self) { self.stop(); });
    nb::class_<GuardedBatch>(module, "Batch", nb::is_final())
        .def(nb::init<std::vector<Position>, std::int64_t, std::uint64_t>(), "starts"_a, "size"_a, "seed"_a)
        .def(
            "step", [](GuardedBatch& batch, const std::optional<GivenActions>& actions) { return batch.step(actions); },
            "actions"_a,
            nb::sig("def step(self, actions: numpy.typing.NDArray[numpy.int64] | None) -> dict[str, typing.Any]"))
        .def(
            "random_actions", [](GuardedBatch& batch) { return batch.random_actions(); },
            nb::sig("def random_actions(self) -> numpy.typing.NDArray[numpy.int64]"))
        .def(
            "position", [](GuardedBatch& batch, std::int64_t index) { return batch.position(index); }, "index"_a);
}

}  // namespace cathedral::python
