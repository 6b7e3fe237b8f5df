// The positions that a search has seen. Moves in another order meet at one node, so it is a graph and not a tree.
// Threads share it without locks: a node's value is worked out afresh from its children, so a race only makes it stale.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "rules/position_key.hpp"

namespace cathedral {

// An atomic that orders nothing but itself.
template <class T>
class Shared {
public:
    operator T() const { return value_.load(std::memory_order_relaxed); }  // NOLINT(*-explicit-*)

    Shared& operator=(T value) {
        value_.store(value, std::memory_order_relaxed);
        return *this;
    }

    T add(T amount) { return value_.fetch_add(amount, std::memory_order_relaxed); }

private:
    std::atomic<T> value_{};
};

// Always from Dark's side. Unless it is aligned as one word, Clang takes a lock to share it.
struct alignas(8) Value {
    float margin = 0;
    float win_chance = 0;
};

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = 0;

struct Edge {
    float prior = 0;
    std::atomic<NodeId> child = no_node;
    Shared<std::uint32_t> visits;
    Move move;
    Shared<std::int16_t> visitors;  // threads now below it, which others steer away from
};

struct Node {
    std::uint64_t key = 0;
    Shared<Value> searched;
    Shared<Value> own;  // the network's opinion before any search, or else the exact value
    float spread = 0;
    Shared<std::uint32_t> visits;
    std::atomic<std::uint32_t> edges = 0;  // where they start, times 256, and how many; never changes once set
    std::atomic<bool> proven = false;
    Shared<bool> has_every_turn;
    Shared<std::uint8_t> solver_tries;
    Shared<std::uint8_t> last_choice;  // among the edges

    // A proof goes into `own`, where a late update from another thread can't overwrite it.
    Value value() const { return proven.load(std::memory_order_acquire) ? own : searched; }
};

class Graph {
public:
    static constexpr std::size_t max_edges_of_node = 255;
    static constexpr std::size_t smallest_bytes = std::size_t{1} << 17;

    // Memory is touched only as it is used.
    explicit Graph(std::size_t bytes);
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;

    std::size_t bytes() const { return bytes_; }

    // The size that is sure to hold a search of that many playouts.
    static std::size_t bytes_for(std::uint64_t playouts, std::size_t width);

    Node& operator[](NodeId id) const { return nodes_.get()[id]; }

    std::span<Edge> edges_of(const Node& node) const;

    NodeId find(std::uint64_t key) const;

    // Returns the node that has the key, which may be another thread's, or no_node when the graph is full.
    NodeId add(std::uint64_t key, Value value, float spread, bool proven);

    // Blank edges to be filled and attached, or none when the graph is full.
    std::span<Edge> reserve_edges(std::size_t count);

    // Does nothing if another thread got there first.
    void attach(Node& node, std::span<Edge> edges) const;

    void clear();

    // Copies what can be reached from the root into this empty graph, and returns the new root. The least visited nodes
    // lose their moves if the copy would be over half full. Gives up, with no_node, when told to stop.
    NodeId copy_from(const Graph& source, NodeId root, const std::function<bool()>& should_stop);

private:
    struct Free {
        void operator()(void* memory) const;
    };

    std::uint32_t visits_worth_keeping(const Graph& source) const;
    NodeId copy_node(const Graph& source, NodeId id, std::uint32_t min_visits,
                     const std::function<bool()>& should_stop);

    std::size_t bytes_;
    std::uint32_t node_capacity_;
    std::uint32_t edge_capacity_;
    std::uint32_t slot_count_;
    std::unique_ptr<Node, Free> nodes_;
    std::unique_ptr<Edge, Free> edges_;
    std::unique_ptr<std::atomic<NodeId>, Free> slots_;
    alignas(64) Shared<std::uint32_t> nodes_used_;
    Shared<std::uint32_t> edges_used_;
};

}  // namespace cathedral
