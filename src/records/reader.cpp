// Tells the format, and gathers its rounds into matches.
#include <utility>

#include "records/course.hpp"
#include "records/encoding.hpp"
#include "records/list_words.hpp"
#include "records/record.hpp"
#include "records/sgf_syntax.hpp"
#include "records/source.hpp"

namespace cathedral {

namespace {

records::Text decode_record(std::string_view bytes) {
    if (bytes.size() > max_record_bytes)
        throw InputError("a file of records has at most " + std::to_string(max_record_bytes >> 20) + " MiB");
    records::Text text = records::decode_text(bytes);
    records::unquote_sgf(text.utf8);
    return text;
}

RecordFormat format_of(std::string_view text) {
    if (records::looks_like_sgf(text)) return RecordFormat::sgf;
    bool has_course_line = false;
    for (records::LineCursor lines(text); !lines.at_end(); lines.advance()) {
        if (records::is_course_line(lines.line()))
            has_course_line = true;
        else if (lines.line().find(',') != std::string_view::npos && records::is_move_line(lines.line()))
            return RecordFormat::list;
    }
    return has_course_line ? RecordFormat::course : RecordFormat::list;
}

bool continues(const Record& record, const records::ReadRound& next) {
    if (next.starts_match) return false;
    const Match& match = record.match;
    for (const Colour colour : both_colours) {
        const std::string_view name = next.tree.root().get(name_property(colour));
        if (!name.empty() && name != record.player(colour)) return false;
    }
    const Position& start = next.round.position_before(0);
    return start.rules() == match.rules() && first_mover_at(start) == match.first_mover(match.rounds().size());
}

void add_round(Record& record, records::ReadRound read) {
    Match& match = record.match;
    if (!record.trees.empty()) match.start_next_round();
    for (const Turn& turn : read.round.turns()) match.play(turn);
    record.trees.push_back(std::move(read.tree));
    if (const auto loss = record.early_loss(); loss && !match.is_over()) match.resign(loss->loser);
}

}  // namespace

class RecordReader::Impl {
public:
    Impl(std::string_view bytes, const RecordDefaults& defaults)
        : text_(decode_record(bytes)), first_mover_(defaults.first_mover) {
        const RecordFormat format = format_of(text_.utf8);
        if (format == RecordFormat::sgf)
            source_ = records::sgf_source(text_.utf8, defaults.rules, text_.has_legacy_bytes);
        else if (format == RecordFormat::list)
            source_ = records::list_source(text_.utf8, defaults);
        else
            source_ = records::course_source(text_.utf8, defaults.rules);
        waiting_ = source_->next(first_mover_);
        if (waiting_) return;
        if (records::blanks_at(text_.utf8) == text_.utf8.size()) throw InputError("it is empty");
        throw InputError("it holds no game: no line is SGF, a move such as a9,b9,b10, or a line such as 23 0 4 4");
    }

    bool has_kept_all_text() const { return source_->has_kept_all_text(); }

    std::optional<Record> next() {
        if (!waiting_) waiting_ = source_->next(first_mover_);
        if (!waiting_) return std::nullopt;
        Record record{Match(waiting_->round.position_before(0)), {}};
        do {
            add_round(record, *std::exchange(waiting_, std::nullopt));
            if (!record.match.between_rounds()) break;
            waiting_ = source_->next(record.match.first_mover(record.trees.size()));
        } while (waiting_ && continues(record, *waiting_));
        return record;
    }

private:
    records::Text text_;
    Colour first_mover_;
    std::unique_ptr<records::RoundSource> source_;
    std::optional<records::ReadRound> waiting_;
};

RecordReader::RecordReader(std::string_view bytes, const RecordDefaults& defaults)
    : impl_(std::make_unique<Impl>(bytes, defaults)) {}

RecordReader::RecordReader(RecordReader&&) noexcept = default;
RecordReader& RecordReader::operator=(RecordReader&&) noexcept = default;
RecordReader::~RecordReader() = default;

bool RecordReader::has_kept_all_text() const { return impl_->has_kept_all_text(); }

std::optional<Record> RecordReader::next() { return impl_->next(); }

bool read_records(std::string_view bytes, const std::string& name, const RecordDefaults& defaults,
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
    return reader.has_kept_all_text();
}

}  // namespace cathedral
