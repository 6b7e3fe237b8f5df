#include "network/weights.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "base/input_error.hpp"
#include "base/strings.hpp"

namespace cathedral::network {

namespace {

constexpr std::string_view version_2 = "cathedral weights 2\n";
constexpr std::string_view version_3 = "cathedral weights 3\n";

struct NetworkShape {
    int channels = channel_count;
    int blocks = block_count;
    int summary = summary_width;
};

constexpr NetworkShape shape_of_version_2{32, 3, 64};

std::string shape_line(NetworkShape shape) {
    return "channels " + std::to_string(shape.channels) + " blocks " + std::to_string(shape.blocks) + " summary " +
           std::to_string(shape.summary);
}

NetworkShape parse_shape(std::string_view line) {
    const auto words = split(line, ' ');
    const auto number = [&](std::size_t index) {
        return index < words.size() ? parse_int(words[index]).value_or(0) : 0;
    };
    const NetworkShape shape{number(1), number(3), number(5)};
    if (line != shape_line(shape) || std::min({shape.channels, shape.blocks, shape.summary}) < 1)
        throw InputError("line 2 of the weights should be like " + quote(shape_line({})));
    if (shape.channels > channel_count || shape.blocks > block_count || shape.summary > summary_width)
        throw InputError("the network has " + quote(line) + ", and this program has room for " + quote(shape_line({})));
    return shape;
}

// The part of one table that a network of some shape uses.
struct TablePart {
    std::size_t first;  // in Weights::values
    int rows;
    int columns;
    int stride;

    int size() const { return rows * columns; }

    std::size_t operator[](int n) const { return first + static_cast<std::size_t>(n / columns * stride + n % columns); }
};

// In the order of the file.
std::vector<TablePart> parts_of(const Weights& weights, NetworkShape shape) {
    std::vector<TablePart> parts;
    const auto add_rows = [&](const auto& first_row, int rows, int columns) {
        parts.push_back(
            {static_cast<std::size_t>(reinterpret_cast<const std::int16_t*>(&first_row) - weights.values().data()),
             rows, columns, static_cast<int>(first_row.size())});
    };
    const auto add = [&](const auto& table) { add_rows(table[0], static_cast<int>(table.size()), shape.channels); };
    for (const auto& table : weights.by_square) add(table);
    add(weights.by_place);
    add(weights.by_global);
    for (const Weights::Block& block : std::span(weights.blocks).first(shape.blocks)) {
        add(block.filter);
        add_rows(block.bias, 1, shape.channels);
        add_rows(block.mix[0], shape.channels, shape.channels);
    }
    add_rows(weights.summary_by_global[0], global_row_count, shape.summary);
    for (const auto& table : weights.summary_by_zone) add_rows(table[0], shape.channels, shape.summary);
    add_rows(weights.head_by_summary[0], shape.summary, shape.channels);
    for (const auto* row : {&weights.head_bias, &weights.margin, &weights.spread}) add_rows(*row, 1, shape.channels);
    add_rows(weights.move_by_square[0], shape.channels, shape.channels);
    add(weights.move_by_placing);
    add(weights.move_by_gain);
    add(weights.move_by_capture);
    add(weights.logit_by_kind);
    add(weights.logit_by_head);
    add_rows(weights.owner, 1, shape.channels);
    return parts;
}

// Numbers are counted off as 0, -1, 1, -2, 2..., and written as bytes that add up to that count, all 255 but the last.
// Nearly every weight then takes one small byte, which compresses well for the browser.
void write_number(std::string& bytes, int number) {
    const int count = number >= 0 ? 2 * number : -2 * number - 1;
    bytes.append(count / 255, '\xff');
    bytes += static_cast<char>(count % 255);
}

std::int16_t read_number(std::string_view& bytes, int step) {
    const std::size_t last = bytes.find_first_not_of('\xff');
    if (last == std::string_view::npos) throw InputError("the weights are cut short");
    const auto count = 255 * static_cast<std::int64_t>(last) + static_cast<unsigned char>(bytes[last]);
    const std::int64_t number = step * (count >> 1 ^ -(count & 1));
    if (number < INT16_MIN || number > INT16_MAX) throw InputError("the weights are damaged");
    bytes.remove_prefix(last + 1);
    return static_cast<std::int16_t>(number);
}

void read_version_3(std::string_view bytes, Weights& weights) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    const NetworkShape shape = parse_shape(line);
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    for (const TablePart& part : parts_of(weights, shape)) {
        const int step = read_number(bytes, 1);
        if (step < 1) throw InputError("the weights are damaged");
        // By rows, as a division for each number would delay every start of the program.
        for (int row = 0; row < part.rows; ++row)
            for (std::int16_t& value : weights.values().subspan(part[row * part.columns], part.columns))
                value = read_number(bytes, step);
    }
    if (!bytes.empty()) throw InputError("the file goes on after its last weight");
}

// All the low bytes, and then all the high ones.
void read_version_2(std::string_view bytes, Weights& weights) {
    const std::vector<TablePart> parts = parts_of(weights, shape_of_version_2);
    std::size_t total = 0;
    for (const TablePart& part : parts) total += part.size();
    if (bytes.size() != 2 * total)
        throw InputError("the file holds " + std::to_string(bytes.size() / 2) + " weights, and this network has " +
                         std::to_string(total));
    std::size_t read = 0;
    for (const TablePart& part : parts)
        for (int n = 0; n < part.size(); ++n, ++read)
            weights.values()[part[n]] = static_cast<std::int16_t>(static_cast<signed char>(bytes[total + read]) * 256 +
                                                                  static_cast<unsigned char>(bytes[read]));
}

}  // namespace

std::string encode_weights(const Weights& weights) {
    std::string bytes = std::string(version_3) + shape_line({}) + '\n';
    for (const TablePart& part : parts_of(weights, {})) {
        // The largest power of two that divides the whole table, up to a unit.
        unsigned bits = steps_per_unit;
        for (int n = 0; n < part.size(); ++n) bits |= static_cast<unsigned>(weights.values()[part[n]]);
        const int step = 1 << std::countr_zero(bits);
        write_number(bytes, step);
        for (int n = 0; n < part.size(); ++n) write_number(bytes, weights.values()[part[n]] / step);
    }
    return bytes;
}

std::unique_ptr<Weights> decode_weights(std::string_view bytes) {
    auto weights = std::make_unique<Weights>();
    if (bytes.starts_with(version_3))
        read_version_3(bytes.substr(version_3.size()), *weights);
    else if (bytes.starts_with(version_2))
        read_version_2(bytes.substr(version_2.size()), *weights);
    else
        throw InputError("not a weights file of version 2 or 3");
    return weights;
}

const Weights& built_in_weights() {
    static const std::unique_ptr<Weights> weights = decode_weights(embedded::weights());
    return *weights;
}

}  // namespace cathedral::network
