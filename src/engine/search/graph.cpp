#include "engine/search/graph.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>

#include "base/random.hpp"

namespace cathedral {

namespace {

// About a third of the nodes get their moves rated, and keep some thirty of them.
constexpr std::size_t edges_per_node = 12;
constexpr std::size_t slots_per_node = 2;
constexpr std::size_t bytes_per_node = sizeof(Node) + edges_per_node * sizeof(Edge) + slots_per_node * sizeof(NodeId);

// Edges are handed out in groups, so that Node::edges can reach more of them.
constexpr std::uint32_t edge_group = 8;
constexpr std::size_t max_nodes = (std::size_t{edge_group} << 24) / edges_per_node;

// calloc, because the system zeroes its pages only when they are first touched.
template <class T>
T* allocate_zeroed(std::size_t count) {
    void* memory = std::calloc(count, sizeof(T));  // NOLINT(*-no-malloc)
    if (memory == nullptr) throw std::bad_alloc();
    return static_cast<T*>(memory);
}

std::uint32_t rounded_to_groups(std::size_t edges) {
    return static_cast<std::uint32_t>((edges + edge_group - 1) / edge_group * edge_group);
}

}  // namespace

void Graph::Free::operator()(void* memory) const { std::free(memory); }  // NOLINT(*-no-malloc)

Graph::Graph(std::size_t bytes)
    : bytes_(std::max(bytes, smallest_bytes)),
      node_capacity_(static_cast<std::uint32_t>(std::min(bytes_ / bytes_per_node, max_nodes))),
      edge_capacity_(node_capacity_ * edges_per_node),
      slot_count_(node_capacity_ * slots_per_node),
      nodes_(allocate_zeroed<Node>(node_capacity_)),
      edges_(allocate_zeroed<Edge>(edge_capacity_)),
      slots_(allocate_zeroed<std::atomic<NodeId>>(slot_count_)) {
    nodes_used_ = no_node + 1;
}

std::size_t Graph::bytes_for(std::uint64_t playouts, std::size_t width) {
    const std::uint64_t nodes = std::min<std::uint64_t>(playouts, max_nodes) * (width / edges_per_node + 2);
    return static_cast<std::size_t>(std::min<std::uint64_t>(nodes * bytes_per_node + smallest_bytes, SIZE_MAX));
}

std::span<Edge> Graph::edges_of(const Node& node) const {
    const std::uint32_t packed = node.edges.load(std::memory_order_acquire);
    return {edges_.get() + std::size_t{packed >> 8} * edge_group, packed & 255};
}

NodeId Graph::find(std::uint64_t key) const {
    for (std::uint64_t slot = (key >> 32) * slot_count_ >> 32;; slot = slot + 1 == slot_count_ ? 0 : slot + 1) {
        const NodeId id = slots_.get()[slot].load(std::memory_order_acquire);
        if (id == no_node || (*this)[id].key == key) return id;
    }
}

NodeId Graph::add(std::uint64_t key, Value value, float spread, bool proven) {
    if (nodes_used_ >= node_capacity_) return no_node;
    const NodeId id = nodes_used_.add(1);
    if (id >= node_capacity_) return no_node;
    Node& node = *new (&(*this)[id]) Node{.key = key, .spread = spread, .proven = proven};
    node.own = value;
    node.searched = value;
    node.visits = 1;
    for (std::uint64_t slot = (key >> 32) * slot_count_ >> 32;; slot = slot + 1 == slot_count_ ? 0 : slot + 1) {
        NodeId present = no_node;
        if (slots_.get()[slot].compare_exchange_strong(present, id)) return id;
        if ((*this)[present].key == key) return present;
    }
}

std::span<Edge> Graph::reserve_edges(std::size_t count) {
    if (edges_used_ + count > edge_capacity_) return {};
    const std::uint32_t first = edges_used_.add(rounded_to_groups(count));
    if (first + count > edge_capacity_) return {};
    Edge* edges = edges_.get() + first;
    std::uninitialized_value_construct_n(edges, count);
    return {edges, count};
}

void Graph::attach(Node& node, std::span<Edge> edges) const {
    std::uint32_t none = 0;
    const auto group = static_cast<std::uint32_t>(edges.data() - edges_.get()) / edge_group;
    node.edges.compare_exchange_strong(none, group << 8 | static_cast<std::uint32_t>(edges.size()));
}

void Graph::clear() {
    for (std::uint32_t slot = 0; slot < slot_count_; ++slot)
        slots_.get()[slot].store(no_node, std::memory_order_relaxed);
    nodes_used_ = no_node + 1;
    edges_used_ = 0;
}

std::uint32_t Graph::visits_worth_keeping(const Graph& source) const {
    if (bytes_ >= 2 * source.bytes_) return 0;
    // A node with n visits has at most n children, so this counts every node that could be kept.
    std::array<std::uint64_t, 33> edges_by_magnitude{};
    std::array<std::uint64_t, 33> children_by_magnitude{};
    for (NodeId id = no_node + 1; id < std::min<std::uint32_t>(source.nodes_used_, source.node_capacity_); ++id) {
        const std::uint32_t visits = source[id].visits;
        const std::size_t edges = source.edges_of(source[id]).size();
        edges_by_magnitude[std::bit_width(visits)] += rounded_to_groups(edges);
        children_by_magnitude[std::bit_width(visits)] += std::min<std::size_t>(visits, edges);
    }
    std::uint64_t edges = 0;
    std::uint64_t children = 0;
    for (int magnitude = 32; magnitude > 0; --magnitude) {
        edges += edges_by_magnitude[magnitude];
        children += children_by_magnitude[magnitude];
        if (2 * edges > edge_capacity_ || 2 * children > node_capacity_) return 1U << std::min(magnitude, 31);
    }
    return 0;
}

NodeId Graph::copy_from(const Graph& source, NodeId root, const std::function<bool()>& should_stop) {
    const std::uint32_t min_visits = std::min<std::uint32_t>(visits_worth_keeping(source), source[root].visits);
    return copy_node(source, root, min_visits, should_stop);
}

NodeId Graph::copy_node(const Graph& source, NodeId id, std::uint32_t min_visits,
                        const std::function<bool()>& should_stop) {
    const Node& original = source[id];
    if (const NodeId copied = find(original.key); copied != no_node) return copied;
    if (nodes_used_ % 256 == 0 && should_stop()) return no_node;
    const NodeId copy_id = add(original.key, original.value(), original.spread, original.proven);
    if (copy_id == no_node) return no_node;
    Node& copy = (*this)[copy_id];
    copy.solver_tries = std::uint8_t{original.solver_tries};
    const std::span<Edge> originals = source.edges_of(original);
    if (originals.empty() || original.visits < min_visits) return copy_id;
    const std::span<Edge> edges = reserve_edges(originals.size());
    if (edges.empty()) return no_node;
    copy.own = static_cast<Value>(original.own);
    copy.visits = std::uint32_t{original.visits};
    copy.has_every_turn = bool{original.has_every_turn};
    for (std::size_t i = 0; i < edges.size(); ++i) {
        edges[i].prior = originals[i].prior;
        edges[i].move = originals[i].move;
        if (originals[i].child == no_node) continue;
        edges[i].visits = std::uint32_t{originals[i].visits};
        edges[i].child = copy_node(source, originals[i].child, min_visits, should_stop);
        if (edges[i].child == no_node) return no_node;
    }
    attach(copy, edges);
    return copy_id;
}

}  // namespace cathedral
