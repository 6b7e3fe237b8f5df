#include "tools/proof/node.hpp"

#include "notation/position_string.hpp"
#include "tools/proof/bytes.hpp"

namespace cathedral::proof {

std::string encode(const Node& node) {
    std::string bytes;
    put_text(bytes, to_position_string(node.position));
    put_number(bytes, node.effort);
    TurnCode previous = 0;
    for (const Entry& entry : node.entries) {
        put_number(bytes, entry.reply - previous);
        put_number(bytes, std::uint64_t{entry.answer} * 2 + (entry.next ? 1 : 0));
        if (entry.next) put_number(bytes, entry.next->node * 4 + entry.next->rotation);
        previous = entry.reply;
    }
    return bytes;
}

Node decode_node(const Rules& rules, std::string_view bytes) {
    ByteReader reader(bytes);
    Node node{parse_position(rules, reader.text()), reader.number()};
    for (TurnCode reply = 0; !reader.at_end();) {
        reply += static_cast<TurnCode>(reader.number(UINT32_MAX - reply));
        const std::uint64_t answer = reader.number(UINT32_MAX);
        Entry& entry = node.entries.emplace_back(Entry{reply, static_cast<TurnCode>(answer / 2)});
        if (answer % 2 == 0) continue;
        const std::uint64_t link = reader.number();
        entry.next = Link{link / 4, static_cast<int>(link % 4)};
    }
    return node;
}

Position decode_position(const Rules& rules, std::string_view bytes) {
    return parse_position(rules, ByteReader(bytes).text());
}

}  // namespace cathedral::proof
