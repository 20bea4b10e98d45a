#include <gmock/gmock.h>

#include "base/zip/zip.hpp"
#include "runner/pack/model/compile.hpp"
#include "support/process.hpp"

namespace rexbox {
namespace {

using testing::HasSubstr;

class Sharing : public testing::Test {
 protected:
  test::Output rexbox(std::vector<std::string> words) const {
    words.insert(words.begin(), {"env", "XDG_DATA_HOME=" + (temp / "data").string(),
                                 test::binFolder() / "rexbox"});
    return test::run(words, temp.path());
  }
  test::Output zipUp(const std::string& pack, const std::string& file) const {
    return rexbox({"export", pack, "--format", "zip", "-o", file});
  }

  test::TempFolder temp;
  std::string zip = temp.write("mod.zip", test::contentOf(test::fixture("zips/finder.zip")));
};

TEST_F(Sharing, EveryCommandReadsAZipAndLeavesItAlone) {
  const std::string before = test::contentOf(zip);
  temp.write("run.json", rexbox({"solve", zip, "--seed", "1", "--ticks", "300"}).out);
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"validate", zip},
                                             {"show", zip},
                                             {"check", zip},
                                             {"fit", zip},
                                             {"replay", "run.json"},
                                             {"replay", "run.json", "--pack", zip},
                                             {"export", zip, "--format", "tiled", "-o", "tiles"}}) {
    const test::Output output = rexbox(words);
    EXPECT_EQ(output.exitCode, 0) << words.front() << output.out << output.err;
  }

  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"fit", zip, "--write"},
           {"import", test::sourceFolder() / "assets/classic/restart.png", "--into", zip}}) {
    const test::Output output = rexbox(words);
    EXPECT_NE(output.exitCode, 0);
    EXPECT_THAT(output.err, HasSubstr("is a zip")) << words.front();
  }
  EXPECT_EQ(test::contentOf(zip), before);
}

TEST_F(Sharing, AZipInThePackFolderIsKnownByItsName) {
  temp.write("data/rexbox/packs/rocks.zip", test::contentOf(zip));
  temp.write("data/rexbox/packs/torn.zip", test::contentOf(zip).substr(0, 200));
  EXPECT_THAT(
      rexbox({"list"}).out,
      testing::AllOf(testing::ContainsRegex("rocks +installed +Zipped"), HasSubstr("torn")));
  EXPECT_THAT(rexbox({"show", "rocks"}).out, HasSubstr("BOULDER"));
  const test::Output torn = rexbox({"validate", "torn"});
  EXPECT_EQ(torn.exitCode, 1);
  EXPECT_THAT(torn.out + torn.err, testing::AllOf(HasSubstr("torn.zip"), HasSubstr("bad-zip"),
                                                  HasSubstr("Download it again")));
}

TEST_F(Sharing, AFaultInAZipIsLocated) {
  temp.write("bad.zip", *io::zipOf({{"m/pack.json", "{\n  oops"}}));
  const test::Output output = rexbox({"validate", "bad.zip"});
  EXPECT_THAT(output.out + output.err, HasSubstr("bad.zip/pack.json:2:"));
}

TEST_F(Sharing, AnExportedZipNeedsNoOtherMod) {
  temp.write("middle/pack.json", R"({"format": 1, "name": "Middle", "extends": "../mod.zip"})");
  temp.write("middle/trex.json", R"({"gravity": 0.5})");
  temp.write("top/pack.json",
             R"({"format": 1, "name": "Top", "author": "Me", "extends": "../middle"})");
  temp.write("top/obstacles.json", R"({"remove": ["PTERODACTYL"]})");
  temp.write("top/LICENSE", "mine");
  temp.write("top/.env", "private");
  temp.write("top/notes.txt", "private");
  const pack::Pack original = test::loadGood(temp / "top");
  ASSERT_EQ(zipUp("top", "top.zip").exitCode, 0);

  const test::TempFolder elsewhere;
  const io::Path sent = elsewhere.write("sent.zip", test::contentOf(temp / "top.zip"));
  const pack::Pack received = test::loadGood(sent);
  EXPECT_EQ(received.extends, "classic");
  EXPECT_EQ(received.author, "Me");
  EXPECT_EQ(pack::hashOf(pack::compile(received)), pack::hashOf(pack::compile(original)));
  EXPECT_EQ(*received.image("art/böulder.png"), *original.image("art/böulder.png"));
  EXPECT_THAT(test::contentOf(sent), testing::Not(HasSubstr("private")));

  ASSERT_EQ(test::run({"python3", "-m", "zipfile", "-e", sent, elsewhere / "unzipped"}).exitCode,
            0);
  EXPECT_THAT(
      test::snapshotOf(elsewhere / "unzipped"),
      testing::ElementsAre(testing::Key("LICENSE"), testing::Key("art/böulder.png"),
                           testing::Key("obstacles.json"), testing::Key("pack.json"),
                           testing::Key("parent-2/CREDITS.txt"), testing::Key("trex.json")));
}

TEST_F(Sharing, TheSamePackGivesTheSameBytesFromAnyPlace) {
  ASSERT_EQ(zipUp("mod.zip", "first.zip").exitCode, 0);
  for (const std::string& source :
       {test::fixture("zips/github.zip").string(), std::string("first.zip")}) {
    ASSERT_EQ(zipUp(source, "again.zip").exitCode, 0);
    EXPECT_TRUE(test::contentOf(temp / "first.zip") == test::contentOf(temp / "again.zip"))
        << source;
  }
}

TEST_F(Sharing, EachBundledPackPlaysTheSameFromItsZip) {
  for (const char* name : {"classic", "jungle", "moon", "candy", "ember", "rooftops"}) {
    ASSERT_EQ(zipUp(name, "out.zip").exitCode, 0);
    EXPECT_EQ(pack::hashOf(pack::compile(test::loadGood(temp / "out.zip"))),
              pack::hashOf(pack::compile(test::loadGood(name))));
  }
}

TEST_F(Sharing, ReplacesOnlyAnUntouchedExportAndSharesNoBrokenPack) {
  temp.writeMod("broken", R"({"types": [{"type": "X"}]})");
  const auto before = test::snapshotOf(temp.path());
  EXPECT_THAT(zipUp("classic", zip).err, HasSubstr("--force"));
  EXPECT_EQ(zipUp("broken", "broken.zip").exitCode, 1);
  EXPECT_EQ(test::snapshotOf(temp.path()), before);
  EXPECT_EQ(rexbox({"export", "moon", "--format", "zip", "-o", zip, "--force"}).exitCode, 0);
  EXPECT_EQ(test::loadGood(zip).name, test::loadGood("moon").name);
}

TEST_F(Sharing, APageNeedsThePlayerAndSaysHowToGetIt) {
  const io::Path program = temp / "bin/rexbox";
  std::filesystem::create_directories(temp / "bin");
  std::filesystem::copy_file(test::binFolder() / "rexbox", program);
  const auto exporting = [&] {
    return test::run({program, "export", zip, "--format", "web", "-o", "page"}, temp.path());
  };
  EXPECT_THAT(exporting().err, HasSubstr("./run web"));
  EXPECT_FALSE(io::isFolder(temp / "page"));

  temp.write("web/index.html", "<head><!-- pack --><title>Old</title><!-- /pack --></head>");
  EXPECT_EQ(exporting().out, "page/index.html\n");
  EXPECT_THAT(test::contentOf(temp / "page/index.html"),
              testing::AllOf(HasSubstr("<title>Zipped</title>"), testing::Not(HasSubstr("Old<"))));
  EXPECT_EQ(exporting().exitCode, 0);
  temp.write("page/index.html", "My own " + test::contentOf(temp / "page/index.html"));
  EXPECT_THAT(exporting().err, HasSubstr("--force"));
}

}  // namespace
}  // namespace rexbox
