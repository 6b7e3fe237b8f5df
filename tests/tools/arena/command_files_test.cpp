#include "tools/arena/command_files.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include "os/files.hpp"

namespace cathedral::arena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class CommandFiles : public testing::Test {
protected:
    void SetUp() override {
        for (const std::string name :
             {"bin/bot", "bin/nice", "bin/weights", "bot.py", "weights", "my weights", "log", "pkg/search.py",
              "pkg/__pycache__/search.pyc", "pkg/.git/HEAD", "pkg/out/results.jsonl", "lib/a.jar", "lib/notes"}) {
            std::filesystem::create_directories((folder / name).parent_path());
            os::replace_file(folder / name, name);
            std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
        }
        std::filesystem::current_path(folder);
    }

    void TearDown() override {
        std::filesystem::current_path(start);
        std::filesystem::remove_all(folder);
    }

    static std::vector<std::string> named(const std::string& command) {
        std::vector<std::string> names;
        for (const auto& [name, file] : files_named_by("PATH=bin; " + command)) names.push_back(name);
        return names;
    }

    std::filesystem::path start = std::filesystem::current_path();
    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("cathedral-command-files-" + std::to_string(getpid()));
};

TEST_F(CommandFiles, OnlyAProgramIsLookedUpOnPath) {
    for (const std::string command : {"bot", "exec nice -n 5 bot", "A=1 bot", "true && bot", "(bot)", "run 'bot x'"})
        EXPECT_THAT(named(command), ElementsAre("bot (on PATH)")) << command;
    EXPECT_THAT(named("bot weights"), ElementsAre("bot (on PATH)", "weights"));
    EXPECT_THAT(named("./bot.py bot"), ElementsAre("bot.py"));
}

TEST_F(CommandFiles, AreFoundHoweverTheyAreWritten) {
    for (const std::string command :
         {"x weights", "x ./weights", "x --net=weights", "x -wweights", "x @weights", "x a=1,net=weights,b=2",
          "x none:weights", "NET=weights x", "W=wei; x ${W}ghts", "x ${UNSET_HERE:-weights}", "x <weights",
          "x # weights", "sh -c \"x --net 'weights'\"", "x weights>log", "cd pkg && x ../weights", "x \\\nweights"})
        EXPECT_THAT(named(command), ElementsAre("weights")) << command;
    for (const std::string command : {"x 'my weights'", "x --net=\"my weights\"", "x my\\ weights"})
        EXPECT_THAT(named(command), testing::Contains("my weights")) << command;
    for (const std::string command : {"x $PWD/weights", "x \"$(pwd)/weights\"", "HOME=$PWD; x ~/weights"})
        EXPECT_THAT(named(command), ElementsAre((std::filesystem::current_path() / "weights").string())) << command;
}

TEST_F(CommandFiles, AFolderOrAPatternStandsForItsFiles) {
    for (const std::string command : {"x pkg", "x -m pkg.search", "PYTHONPATH=pkg x"})
        EXPECT_THAT(named(command), ElementsAre("pkg/search.py")) << command;
    EXPECT_THAT(named("x -m bot"), ElementsAre("bot.py"));
    EXPECT_THAT(named("x -cp 'lib/*.jar'"), ElementsAre("lib/a.jar"));
}

TEST_F(CommandFiles, LeaveOutOutputsDevicesAndTheWorkingFolder) {
    for (const std::string command : {"x >log", "x 2>> log", "x >log 2>&1", "x /dev/null", "x . .. /", "cd pkg; x",
                                      "x $((2 * 3))", "x 'unclosed", "x \\", "x ${", "x pkg/out"})
        EXPECT_THAT(named(command), IsEmpty()) << command;
}

}  // namespace
}  // namespace cathedral::arena
