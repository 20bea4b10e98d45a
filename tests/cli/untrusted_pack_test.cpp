#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class UntrustedPack : public testing::Test {
 protected:
  /// Runs a command that must leave every file as it is.
  Output reading(const std::vector<std::string>& arguments) const {
    const auto before = snapshotOf(temp.path());
    Output output = runRexbox(arguments, temp.path());
    EXPECT_EQ(snapshotOf(temp.path()), before) << arguments.front();
    EXPECT_LE(output.exitCode, 1) << output.err;
    return output;
  }

  void addToJournal(int index, const std::string& file, const std::string& old) const {
    temp.write("mod/.rexbox-saving/open", "");
    temp.write(fmt::format("mod/.rexbox-saving/{}.path", index), file);
    temp.write(fmt::format("mod/.rexbox-saving/{}.old", index), old);
    temp.write(fmt::format("mod/.rexbox-saving/{}.new", index), contentOf(mod / file));
  }

  Output fitAndWrite() const { return runRexbox({"fit", mod, "--type", "PTERODACTYL", "--write"}); }

  TempFolder temp;
  io::Path mod = temp.writeMod("mod", "");
};

TEST_F(UntrustedPack, AJournalThatLinksToAnotherFolderTouchesNothingThere) {
  temp.write("other/open/notes.txt", "mine");
  fs::create_symlink("../other", mod / ".rexbox-saving");
  EXPECT_EQ(reading({"validate", "mod"}).exitCode, 0);
  EXPECT_EQ(fitAndWrite().exitCode, 0);
  EXPECT_THAT(snapshotOf(temp / "other"),
              testing::ElementsAre(testing::Pair("open/notes.txt", "mine")));
}

TEST_F(UntrustedPack, AJournalCannotRewriteFilesThatRexboxNeverWrites) {
  int index = 0;
  for (const char* file : {".git/config", "Makefile", "package.json"}) {
    temp.write(std::string("mod/") + file, "mine");
    addToJournal(index++, file, "theirs");
  }
  EXPECT_EQ(reading({"validate", "mod"}).exitCode, 0);
  EXPECT_EQ(fitAndWrite().exitCode, 0);
  for (const char* file : {".git/config", "Makefile", "package.json"}) {
    EXPECT_EQ(contentOf(mod / file), "mine");
  }
}

TEST_F(UntrustedPack, ASaveThatTheFirstReleaseLeftInterruptedReadsAsBeforeItAndTheNextClearsIt) {
  temp.write("mod/trex.json", R"({"gravity": 0.25})");
  addToJournal(0, "trex.json", R"({"gravity": 0.5})");
  EXPECT_EQ(parseJson(reading({"show", "mod"}).out)["trex"]["gravity"].number(), 0.5);
  EXPECT_THAT(reading({"validate", "mod"}).out, HasSubstr("[interrupted-save]"));
  EXPECT_EQ(fitAndWrite().exitCode, 0);
  EXPECT_EQ(contentOf(mod / "trex.json"), R"({"gravity": 0.5})");
  EXPECT_FALSE(io::isFolder(mod / ".rexbox-saving"));
}

TEST_F(UntrustedPack, ALinkShowsNothingFromOutsideOrFromAHiddenFile) {
  temp.write("secret.json", "SECRET");
  temp.write("mod/.env.json", "SECRET");
  for (const char* name : {"obstacles.json", "pack.json"}) {
    for (const char* target : {"../secret.json", ".env.json"}) {
      fs::remove(mod / name);
      fs::create_symlink(target, mod / name);
      EXPECT_THAT(reading({"validate", "mod", "--json"}).out,
                  testing::AllOf(HasSubstr("path-outside-pack"), Not(HasSubstr("SECRET"))));
    }
  }
}

TEST_F(UntrustedPack, AnImportDoesNotWriteThroughALinkedFolder) {
  temp.write("other/notes.txt", "mine");
  fs::create_symlink("../other", mod / "imported");
  EXPECT_EQ(reading({"import", fixture("exchange/beetle.json"), "--into", "mod"}).exitCode, 1);
}

TEST_F(UntrustedPack, ControlAndDirectionCharactersReachNeitherTheTerminalNorAFileName) {
  const std::string odd = "a\x1b[2J\xC2\x9B\xE2\x80\xAE\nb";
  const std::string folder = "data/rexbox/packs/" + odd;
  temp.write(
      folder + "/pack.json",
      R"({"format": 1, "name": "N\u009b\u202e", "description": "\u001b", "extends": "classic", "\u001b": 1})");
  temp.write(folder + "/obstacles.json",
             R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"],
    "types": [{"type": "T\u009b\u202e", "width": 9, "height": 140, "yPos": 0, "collisionBoxes": [[0, 0, 9, 140]]}]})");
  temp.write("run.json", json::format(json::object({{"format", 1},
                                                    {"pack", folder},
                                                    {"seed", 1},
                                                    {"ticks", 400},
                                                    {"inputs", json::Array{}}})));
  for (std::vector<std::string> command :
       std::vector<std::vector<std::string>>{{"list"},
                                             {"list", "--names"},
                                             {"show", folder},
                                             {"validate", folder},
                                             {"validate", folder, "--json"},
                                             {"validate", odd},
                                             {"check", folder, "--seeds", "0"},
                                             {"fit", folder},
                                             {"solve", folder, "--seed", "1", "--ticks", "400"},
                                             {"replay", "run.json"},
                                             {"replay", "run.json", "--trace"},
                                             {"export", folder, "--format", "tiled", "-o", "out"},
                                             {"import", odd, "--list"}}) {
    command.insert(command.begin(),
                   {"env", "XDG_DATA_HOME=" + (temp / "data").string(), binFolder() / "rexbox"});
    const Output output = run(command, temp.path());
    EXPECT_TRUE(isPrintable(output.out + output.err)) << command[3];
    EXPECT_THAT(
        output.out + output.err,
        testing::AllOf(Not(HasSubstr("\nb/")), Not(HasSubstr("\nb:")), Not(HasSubstr("\nb\n"))))
        << command[3];
    EXPECT_LE(output.exitCode, 1) << output.err;
  }
  EXPECT_THAT(io::listNames(temp / "out"), testing::Contains("t.tiled.json"));
}

TEST_F(UntrustedPack, CompletionRunsNoCommandInAPacksName) {
  temp.writeMod("data/rexbox/packs/c$(touch ran)", "");
  const Output output = run(
      {"env", "XDG_DATA_HOME=" + (temp / "data").string(), "bash", "-c",
       R"sh(PATH=$0:$PATH; eval "$(rexbox --completion bash)"; COMP_WORDS=(rexbox play c); COMP_CWORD=2; _rexbox; echo "${COMPREPLY[@]}")sh",
       binFolder()},
      temp.path());
  EXPECT_EQ(output.out, "classic candy c\\$\\(touch\\ ran\\)\n");
  EXPECT_FALSE(io::isFile(temp / "ran"));
}

TEST_F(UntrustedPack, ADuplicateGroupKeyIsAnErrorAndNoAbort) {
  temp.write("mod/obstacles.json",
             R"({"types": [{"type": "CACTUS_SMALL", "groups": {"x": {}, "x": {}}}]})");
  EXPECT_THAT(reading({"validate", "mod"}).out, HasSubstr("[duplicate-key]"));
}

}  // namespace
}  // namespace rexbox::test
