#include <fuzzer/FuzzedDataProvider.h>
#include <sys/stat.h>

#include <fstream>

#include "fuzz/structure.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "support/support.hpp"

namespace {

using namespace rexbox;
namespace fs = std::filesystem;

constexpr const char* secret = "SECRET";

/// Puts a link, an odd file or a part of a journal into the pack.
void spoil(const test::TempFolder& temp, FuzzedDataProvider& input) {
  const auto anyPath = [&] {
    return input.PickValueInArray({"pack.json",
                                   "trex.json",
                                   "obstacles.json",
                                   "OBSTACLES.JSON",
                                   "block.png",
                                   "Block.PNG",
                                   "art",
                                   "art/new.png",
                                   "obstacles.json.orig",
                                   "Makefile",
                                   ".git/config",
                                   "a\x1b[2J.json",
                                   ".rexbox-saving",
                                   ".rexbox-saving/open",
                                   ".rexbox-saving/0.path",
                                   ".rexbox-saving/0.old",
                                   ".rexbox-saving/0.new",
                                   ".",
                                   "..",
                                   "../outside",
                                   "../outside/secret.json",
                                   "../outside/open",
                                   "../outside/absent.json"});
  };
  const std::string name = anyPath();
  const io::Path path = temp / "pack" / name;
  // The harness itself must not write through a link.
  if (name == "." || name.starts_with("..") ||
      io::resolved(path.parent_path()) != path.parent_path()) {
    return;
  }
  const io::Result<std::string> old = io::readFile(temp / "pack" / anyPath(), json::maxFileBytes);
  const std::string copy = old && old->find(secret) == std::string::npos ? *old : "";
  std::error_code ignored;
  fs::remove_all(path, ignored);
  fs::create_directories(path.parent_path(), ignored);
  const auto write = [&](const std::string& bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
  };
  switch (input.ConsumeIntegralInRange(0, 6)) {
    case 0:
      fs::create_symlink(temp / "pack" / anyPath(), path, ignored);
      break;
    case 1:
      fs::create_directory(path, ignored);
      break;
    case 2:
      mkfifo(path.c_str(), 0600);
      break;
    case 3:
      write(anyPath());
      break;
    case 4:
      write(copy);
      break;
    case 5:
      if (json::Diagnostics none; const auto document = json::parse(copy, {}, none)) {
        Random random{input.ConsumeIntegral<std::uint16_t>()};
        test::mutate(document->root, random);
        write(json::format(document->root));
      }
      break;
    default:
      break;
  }
}

/// Unlike a snapshot, this follows no link and sees every kind of entry.
std::map<io::Path, std::string> stampsBelow(const io::Path& folder) {
  std::map<io::Path, std::string> stamps;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    stamps[entry.path()] = entry.is_symlink() ? "link" : io::stampOf(entry.path());
  }
  return stamps;
}

}  // namespace

// The input says how to spoil a valid pack's folder. Reading it changes nothing and shows nothing
// from outside, and saving it touches nothing but the pack's own files.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const test::TempFolder temp;
  fs::copy(test::fixture("formats/1/pack"), temp / "pack");
  temp.write("outside/secret.json", secret);
  temp.write("outside/open", secret);
  temp.write("pack/.git/config", secret);
  temp.write("pack/Makefile", secret);
  FuzzedDataProvider input(data, size);
  if (input.ConsumeBool()) {
    temp.write("pack/.rexbox-saving/open", "");
    temp.write("pack/.rexbox-saving/0.path", "obstacles.json");
    temp.write("pack/.rexbox-saving/0.old", R"({"types": []})");
    temp.write("pack/.rexbox-saving/0.new", test::contentOf(temp / "pack/obstacles.json"));
  }
  for (int change = 0; change < 12 && input.remaining_bytes() > 0; ++change) {
    spoil(temp, input);
  }

  auto before = stampsBelow(temp.path());
  const pack::Loaded loaded = pack::loadPack(temp / "pack");
  const std::string report = json::describe(loaded.diagnostics);
  test::require(stampsBelow(temp.path()) == before);
  test::require(test::isPrintable(report) && report.find(secret) == std::string::npos);
  if (!loaded.pack) {
    return 0;
  }
  pack::Pack edited = *loaded.pack;
  edited.rules.speed += 1;
  edited.trex.edit().startXPos = 1;
  sprite::addImage(edited, "art/new.png", test::imageFromRows({"#"}));
  edited.trex.edit().animation(sim::Pose::Waiting).sprite = {1, {{"art/new.png", {0, 0, 1, 1}}}};
  if (pack::savePack(edited, {.overwrite = size % 2 == 0})) {
    const pack::Loaded saved = pack::loadPack(temp / "pack");
    test::require(saved.pack && saved.pack->rules == edited.rules &&
                  saved.pack->trex == edited.trex);
  }
  auto after = stampsBelow(temp.path());
  for (const char* kept :
       {"outside", "outside/secret.json", "outside/open", "pack/.git/config", "pack/Makefile"}) {
    test::require(after[temp / kept] == before[temp / kept]);
  }
  return 0;
}
