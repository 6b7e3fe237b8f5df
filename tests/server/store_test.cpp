#include "server/storage/store.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <future>

#include "server/game/referee.hpp"
#include "server/storage/game_lists.hpp"
#include "server/storage/readers.hpp"

namespace cathedral::server {
namespace {

class Storage : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(folder_); }

    void TearDown() override { std::filesystem::remove_all(folder_); }

    std::filesystem::path file() const { return folder_ / "games.db"; }

    static Change new_game(const std::string& id, const Holder& holder, std::vector<Work> work = {}) {
        Game game(id, {});
        Referee(game, {}).seat(holder);
        return {.updates = {update_between({}, game)}, .work = std::move(work)};
    }

private:
    std::filesystem::path folder_ = testing::TempDir() + "cathedral-storage-" + std::to_string(getpid());
};

TEST_F(Storage, ARefusedChangeIsUndoneAndTheOthersInItsTransactionAreKept) {
    const Holder guest{.secret_hash = "hash"};
    const Work refuse = [](Sql& /*sql*/) { throw Refused(Code::limit, Problem("no", "no")); };
    const std::vector changes{new_game("first", guest), new_game("refused", guest, {refuse}),
                              new_game("nobody's", Holder::of({.key = 99})), new_game("last", guest)};
    const auto refusals = Store(file()).write(changes);
    EXPECT_FALSE(refusals[0] || refusals[3]);
    EXPECT_EQ(refusals[1].value().code(), "limit");
    EXPECT_EQ(refusals[2].value().code(), "stale");
    Sql sql = connect_to(file());
    EXPECT_EQ(all_games(sql), (std::vector<std::string>{"first", "last"}));
}

TEST_F(Storage, AReaderCannotWrite) {
    ReadGate gate;
    std::promise<std::string> outcome;
    Readers readers(
        file(), [](const std::function<void()>& task) { task(); }, gate);
    readers.submit([](Sql& sql) { sql.run("DELETE FROM server"); },
                   [&](const Refused* failure) { outcome.set_value(failure == nullptr ? "" : failure->what()); });
    EXPECT_NE(outcome.get_future().get().find("readonly"), std::string::npos);
}

TEST_F(Storage, ReadsBeyondTheQueuesLengthAreRefused) {
    ReadGate gate;
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::atomic<int> refused = 0;
    Readers readers(
        file(), [](const std::function<void()>& task) { task(); }, gate);
    for (int count = 0; count < 5000; ++count)
        readers.submit([released](Sql& /*sql*/) { released.wait(); },
                       [&](const Refused* failure) { refused += failure == nullptr ? 0 : 1; });
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, 1000);
    release.set_value();
}

TEST(ReadGate, ClosesOnlyWhenNobodyReads) {
    ReadGate gate;
    {
        const ReadGate::Pass pass(gate);
        EXPECT_FALSE(gate.close());
    }
    EXPECT_TRUE(gate.close());
}

}  // namespace
}  // namespace cathedral::server
