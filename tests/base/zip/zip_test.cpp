#include "base/zip/zip.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/support.hpp"

namespace rexbox {
namespace {

using testing::HasSubstr;

class Zip : public testing::Test {
 protected:
  io::Result<io::SourcePtr> open(const std::string& bytes) const {
    return io::zipSource(folder.write("a.zip", bytes), "pack.json");
  }
  std::string refusalOf(const std::string& bytes) const {
    const io::Result<io::SourcePtr> source = open(bytes);
    EXPECT_TRUE(source || !source.error().details.empty());
    return source ? "" : source.error().message;
  }

  test::TempFolder folder;
};

/// Sets the size that the directory claims for its last file.
std::string claiming(std::string zip, std::uint64_t size) {
  std::string field;
  io::putNumber(field, size, 4);
  return zip.replace(zip.rfind("PK\1\2") + 24, 4, field);
}

TEST_F(Zip, ReadsWhatEachArchiverWrites) {
  const std::string art = "art/böulder.png";
  const io::SourcePtr top = *io::zipSource(test::fixture("zips/top.zip"), "pack.json");
  EXPECT_EQ(io::decodePng(*top->read(art, 1000))->width, 32);
  for (const std::string maker : {"zip64", "streamed", "github", "finder", "windows"}) {
    const auto source = io::zipSource(test::fixture("zips/" + maker + ".zip"), "pack.json");
    ASSERT_TRUE(source) << maker;
    EXPECT_EQ(*(*source)->read(art, 1000), *top->read(art, 1000)) << maker;
    EXPECT_THAT(*(*source)->list("art"), testing::ElementsAre("böulder.png")) << maker;
    EXPECT_TRUE((*source)->find("pack.json")) << maker;
  }
}

TEST_F(Zip, AnEntryForItsOwnTopFolderIsIgnored) {
  EXPECT_EQ(refusalOf(*io::zipOf({{"/", ""}, {"pack.json", "{}"}})), "");
}

TEST_F(Zip, FindsNamesWhoseAccentsAreStoredApart) {
  const std::string thorn = "e\u0301pine.png";
  const std::string korean = "\u1100\u1161.png";
  const io::SourcePtr source =
      *open(*io::zipOf({{"pack.json", ""}, {thorn, ""}, {korean, ""}, {"\u1102\u1161.png", ""}}));
  EXPECT_EQ(source->find("\u00E9pine.png"), io::Path(thorn));
  EXPECT_EQ(source->find("\uAC00.png"), io::Path(korean));
  EXPECT_FALSE(source->find("epine.png"));
  folder.write(thorn, "");
  EXPECT_EQ(io::folderSource(io::resolved(folder.path()))->find("\u00E9pine.png"), io::Path(thorn));
}

TEST_F(Zip, ANameInAWindowsCodePageIsGivenAsTheCause) {
  const io::Path zip = folder.write(
      "mod.zip",
      *io::zipOf(
          {{"pack.json",
            R"({"format": 1, "name": "M", "extends": "classic", "sounds": {"jump": "кот.wav"}})"},
           {"\xAA\xAE\xE2.wav", ""}}));
  EXPECT_THAT(json::describe(pack::loadPack(zip).diagnostics), HasSubstr("Windows code page"));
}

RC_GTEST_FIXTURE_PROP(Zip, GivesBackWhatWasPutInWhateverTheOrder,
                      (const std::vector<std::string>& contents)) {
  std::vector<io::FileContent> files{{"pack.json", ""}};
  for (const std::string& content : contents) {
    files.push_back({"é/" + std::to_string(files.size()), content});
  }
  const std::string bytes = *io::zipOf(files);
  RC_ASSERT(bytes == *io::zipOf({files.rbegin(), files.rend()}));
  const io::SourcePtr source = *open(bytes);
  for (const auto& [path, content] : files) {
    RC_ASSERT(*source->read(path, 1000) == content);
  }
}

TEST_F(Zip, HasTheStandardChecksum) {
  EXPECT_EQ(io::crcOf("123456789"), 0xCBF43926U);
}

TEST_F(Zip, IsRefusedWholeForANameOutsideIt) {
  for (const char* name :
       {"../x", "a/../../x", "/etc/x", "..\\x", "\\x", "C:\\x", "__MACOSX/../x"}) {
    EXPECT_THAT(refusalOf(*io::zipOf({{"pack.json", ""}, {name, ""}})), HasSubstr("outside"))
        << name;
  }
  EXPECT_EQ(refusalOf(*io::zipOf({{"pack.json", ""}, {"a..b/..c", ""}})), "");
}

TEST_F(Zip, IsRefusedWhenItIsUnclearWhatToRead) {
  EXPECT_THAT(refusalOf(*io::zipOf({{"pack.json", "1"}, {"./pack.json", "2"}})),
              HasSubstr("twice"));
  EXPECT_THAT(refusalOf(*io::zipOf({{"a/pack.json", ""}, {"b/pack.json", ""}})), HasSubstr("both"));
  EXPECT_THAT(refusalOf(*io::zipOf({{"a.png", ""}})), HasSubstr("no pack.json"));
  EXPECT_EQ(
      *(*open(*io::zipOf({{"a/pack.json", "1"}, {"a/b/pack.json", "2"}})))->read("pack.json", 9),
      "1");
}

TEST_F(Zip, SaysWhatItCannotUnpack) {
  const auto zip = [](const std::string& name) {
    return test::contentOf(test::fixture("zips/" + name));
  };
  EXPECT_THAT(refusalOf(zip("password.zip")), HasSubstr("password"));
  EXPECT_THAT(refusalOf(zip("bzip2.zip")), HasSubstr("compression"));
  EXPECT_EQ((*open(zip("link.zip")))->read("pack.json", 1000).error().cause, io::Cause::Outside);
}

TEST_F(Zip, IsRefusedFromItsDirectoryIfItExpandsHugely) {
  const std::string zip = *io::zipOf({{"pack.json", "{}"}, {"unused", "0"}});
  EXPECT_EQ(refusalOf(claiming(zip, 60U << 20U)), "");
  EXPECT_THAT(refusalOf(claiming(zip, 65U << 20U)), HasSubstr("limit of 64 MiB, at `unused`"));
  EXPECT_EQ((*open(zip))->read("pack.json", 1).error().cause, io::Cause::TooLarge);
}

TEST_F(Zip, InflatesNoMoreThanAFileClaims) {
  const std::string zip = test::contentOf(test::fixture("zips/top.zip"));
  EXPECT_THAT((*open(claiming(zip, 10)))->read("obstacles.json", 1000).error().message,
              HasSubstr("damaged"));
}

TEST_F(Zip, NeverGivesWrongBytesWhenDamaged) {
  const std::string zip = test::contentOf(test::fixture("zips/top.zip"));
  const std::string right = *(*open(zip))->read("obstacles.json", 1000);
  for (std::size_t at = 0; at < zip.size(); at += 3) {
    EXPECT_FALSE(open(zip.substr(0, at))) << at;
    std::string damaged = zip;
    damaged[at] = static_cast<char>(~damaged[at]);
    const auto source = open(damaged);
    const auto text = source ? (*source)->read("obstacles.json", 1000) : source.error();
    EXPECT_TRUE(!text || *text == right) << at;
  }
}

}  // namespace
}  // namespace rexbox
