// A connection to the database, for one thread. A failure throws SQLite::Exception.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <concepts>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/game/refused.hpp"
#include "server/storage/database.hpp"

namespace cathedral::server {

// One use of a prepared statement. It is reset however that ends, as one left running would keep its lock.
class BoundStatement {
public:
    template <class... Values>
    explicit BoundStatement(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }

    BoundStatement(const BoundStatement&) = delete;
    BoundStatement& operator=(const BoundStatement&) = delete;

    ~BoundStatement() { statement_.tryReset(); }

    // Returns how many rows it changed.
    int run() { return statement_.exec(); }

    bool next_row() { return statement_.executeStep(); }

    SQLite::Column operator[](const char* column) const { return statement_.getColumn(column); }

    SQLite::Column at(int column) const { return statement_.getColumn(column); }

    // These are empty for NULL.
    std::optional<std::int64_t> number(const char* column) const;
    std::optional<std::string> text(const char* column) const;

private:
    template <std::integral Integer>
    void bind(int index, Integer number) {
        statement_.bind(index, static_cast<std::int64_t>(number));
    }

    void bind(int index, double number) { statement_.bind(index, number); }

    void bind(int index, std::string_view text) { statement_.bind(index, std::string(text)); }

    void bind(int index, std::nullopt_t /*null*/) { statement_.bind(index); }

    template <class Value>
    void bind(int index, const std::optional<Value>& value) {
        value ? bind(index, *value) : statement_.bind(index);
    }

    SQLite::Statement& statement_;
};

// Each text is prepared once and kept, so values belong in its `?`s. Only one use of a text may be open at a time.
class Sql {
public:
    explicit Sql(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

    // for (auto row = sql.query("SELECT id FROM games WHERE rated = ?", true); row.next_row();) use(row["id"]);
    template <class... Values>
    BoundStatement query(std::string_view text, const Values&... values) {
        return BoundStatement(prepared(text), values...);
    }

    // Returns how many rows it changed.
    template <class... Values>
    int run(std::string_view text, const Values&... values) {
        return query(text, values...).run();
    }

    // The first column of the first row. It is empty for NULL, and if there is no row.
    template <class... Values>
    std::optional<std::int64_t> number(std::string_view text, const Values&... values) {
        BoundStatement row = query(text, values...);
        return row.next_row() && !row.at(0).isNull() ? std::optional(row.at(0).getInt64()) : std::nullopt;
    }

    // Of the row that was inserted last.
    std::int64_t last_key() const { return database_->getLastInsertRowid(); }

    SQLite::Database& database() { return *database_; }

private:
    SQLite::Statement& prepared(std::string_view text);

    std::unique_ptr<SQLite::Database> database_;
    std::map<std::string, SQLite::Statement, std::less<>> statements_;
};

// Runs within a transaction, on the thread of its connection. It may throw Refused.
using Work = std::function<void(Sql&)>;

template <class Action>
auto refuse_on_failure(const Action& action) try {
    return action();
} catch (const SQLite::Exception& error) {
    throw Refused(Code::storage, problem_of(error));
}

std::int64_t unix_now();

}  // namespace cathedral::server
