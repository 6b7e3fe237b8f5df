// Tells the format, and gathers its rounds into matches.
#include <utility>

#include "base/strings.hpp"
#include "records/encoding.hpp"
#include "records/properties.hpp"
#include "records/record.hpp"
#include "records/sgf_syntax.hpp"
#include "records/source.hpp"

namespace cathedral {

namespace {

records::Text decode_record(std::string_view bytes) {
    if (bytes.size() > max_record_bytes)
        throw InputError("file-too-large", "a file of records has at most {max} MiB",
                         {{"max", max_record_bytes >> 20}});
    records::Text text = records::decode_text(bytes);
    records::unquote_sgf(text.utf8);
    return text;
}

std::size_t parts_of(const GameTree& tree) {
    std::size_t parts = tree.nodes.size();
    for (const RecordNode& node : tree.nodes)
        for (const Property& property : node.properties) parts += property.values.size();
    return parts;
}

// After a later round, a result may be that of the match.
void check_result(const Match& match, const records::ReadRound& read, records::Notes& notes) {
    if (!match.position().is_over()) return;
    const int lead = match.total(light) - match.total(dark);
    const auto score = records::parse_score(read.result);
    const auto early = records::early_result_of(read.tree);
    const bool agrees = early ? !match.is_over() || match.winner() == early->winner
                              : !score || score->agrees_with(match.position().margin(dark)) || score->agrees_with(lead);
    if (agrees) return;
    const std::string given = score_text(match.position());
    notes.warn(read.line, notes.is_sgf
                              ? Problem("re-differs", "RE says {'text'}, but the moves give {score}",
                                        {{"text", read.result}, {"score", given}})
                              : Problem("result-differs", "the result says {'text'}, but the moves give {score}",
                                        {{"text", read.result}, {"score", given}}));
}

bool continues(const Record& record, const records::ReadRound& next) {
    if (next.starts_match) return false;
    const Match& match = record.match;
    for (const Colour colour : both_colours) {
        const std::string_view name = next.tree.info(name_property(colour));
        if (!name.empty() && name != record.player(colour)) return false;
    }
    const Position& start = next.round.position_before(0);
    return start.rules() == match.rules() && first_mover_at(start) == match.first_mover(match.rounds().size());
}

void add_round(Record& record, records::ReadRound read, records::Notes& notes) {
    Match& match = record.match;
    if (!record.trees.empty()) match.start_next_round();
    for (const Turn& turn : read.round.turns()) match.play(turn);
    check_result(match, read, notes);
    record.trees.push_back(std::move(read.tree));
    const auto early = records::early_result_of(record.trees.back());
    if (early && !match.is_over()) match.end_early(*early);
}

}  // namespace

class RecordReader::Impl {
public:
    Impl(std::string_view bytes, const RecordDefaults& defaults)
        : text_(decode_record(bytes)), first_mover_(defaults.first_mover) {
        if (text_.warning) notes_.warnings.push_back(*text_.warning);
        notes_.is_sgf = records::looks_like_sgf(text_.utf8);

        source_ = notes_.is_sgf ? records::sgf_source(text_.utf8, defaults.rules)
                                : records::source_of_lines(text_.utf8, defaults);
        waiting_ = source_->next(first_mover_, notes_);
        if (waiting_) return;
        if (records::blanks_at(text_.utf8) == text_.utf8.size()) throw InputError("file-empty", "it is empty");
        throw InputError(
            "no-game-found",
            "it holds no game: no line is SGF, a move such as a9,b9,b10, a line such as 23 0 4 4, or a link to a game");
    }

    const ReadingNotes& notes() const { return notes_; }

    std::optional<Record> next() {
        if (!waiting_) waiting_ = source_->next(first_mover_, notes_);
        if (!waiting_) return std::nullopt;
        Record record{Match(waiting_->round.position_before(0)), {}};
        std::size_t parts = 0;
        do {
            parts += parts_of(waiting_->tree);
            if (parts > max_parts_of_match)
                throw records::error_at(waiting_->line,
                                        Problem("match-too-large", "a match has at most {max} nodes and values",
                                                {{"max", max_parts_of_match}}));
            add_round(record, *std::exchange(waiting_, std::nullopt), notes_);
            if (!record.match.between_rounds()) break;
            waiting_ = source_->next(record.match.first_mover(record.trees.size()), notes_);
        } while (waiting_ && continues(record, *waiting_));
        return record;
    }

private:
    records::Text text_;
    Colour first_mover_;
    records::Notes notes_;
    std::unique_ptr<records::RoundSource> source_;
    std::optional<records::ReadRound> waiting_;
};

RecordReader::RecordReader(std::string_view bytes, const RecordDefaults& defaults)
    : impl_(std::make_unique<Impl>(bytes, defaults)) {}

RecordReader::RecordReader(RecordReader&&) noexcept = default;
RecordReader& RecordReader::operator=(RecordReader&&) noexcept = default;
RecordReader::~RecordReader() = default;

const ReadingNotes& RecordReader::notes() const { return impl_->notes(); }

std::optional<Record> RecordReader::next() { return impl_->next(); }

ReadingNotes read_records(std::string_view bytes, const std::string& name, const RecordDefaults& defaults,
                          const std::function<void(Record&)>& visit) {
    const auto naming_file = [&](const auto& read) {
        try {
            return read();
        } catch (const InputError& error) {
            throw InputError(name + ": " + error.what());
        }
    };
    RecordReader reader = naming_file([&] { return RecordReader(bytes, defaults); });
    while (std::optional<Record> record = naming_file([&] { return reader.next(); })) visit(*record);
    return reader.notes();
}

}  // namespace cathedral
