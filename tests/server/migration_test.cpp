#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <vector>

#include "base/input_error.hpp"
#include "server/storage/database.hpp"

namespace cathedral::server {
namespace {

class Migration : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::create_directories(folder_);
        open_database(file())->exec("UPDATE server SET uptime_ms = 1234");
    }

    void TearDown() override { std::filesystem::remove_all(folder_); }

    std::filesystem::path file() const { return folder_ / "games.db"; }

    // As a later version would, whose schema has these further steps.
    std::unique_ptr<SQLite::Database> open_with(const std::vector<const char*>& further) const {
        std::vector<const char*> all(schema_migrations().begin(), schema_migrations().end());
        for (const char* script : further) all.push_back(script);
        return open_database(file(), all);
    }

private:
    std::filesystem::path folder_ = testing::TempDir() + "cathedral-migration-" + std::to_string(getpid());
};

constexpr const char* add_column = "ALTER TABLE server ADD COLUMN restarts INTEGER DEFAULT 7";

TEST_F(Migration, RunsEachNewStepOnceAndKeepsTheData) {
    for (int opening = 0; opening < 2; ++opening) {
        const auto database = open_with({add_column, "UPDATE server SET restarts = restarts + 1"});
        EXPECT_EQ(database->execAndGet("SELECT restarts FROM server").getInt(), 8);
        EXPECT_EQ(database->execAndGet("SELECT uptime_ms FROM server").getInt(), 1234);
    }
}

TEST_F(Migration, AFailedStepUndoesThemAll) {
    EXPECT_THROW(open_with({"UPDATE server SET uptime_ms = 0", "DROP TABLE absent"}), std::runtime_error);
    EXPECT_EQ(open_database(file())->execAndGet("SELECT uptime_ms FROM server").getInt(), 1234);
}

TEST_F(Migration, AnEarlierVersionRefusesTheResult) {
    open_with({add_column});
    EXPECT_THROW(open_database(file()), InputError);
}

}  // namespace
}  // namespace cathedral::server
