#include "runner/replay/replay.hpp"

#include <fmt/core.h>

#include "base/json/schema.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/embedded.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::pack {
namespace {

const json::Schema& replaySchema() {
  static const auto schema = json::Schema::compile(embedded::replaySchema);
  return *schema;
}

std::optional<std::uint64_t> readHash(const json::Value& value) {
  return value.isString() ? std::optional<std::uint64_t>(std::stoull(value.text(), nullptr, 16))
                          : std::nullopt;
}

sim::Stage readStage(const json::Value& value) {
  const json::Schema& schema = *replaySchema()["stage"]["obstacles"].items.front();
  sim::Stage stage{value["speed"].number(), {}, value["accelerates"].flag()};
  for (const json::Value& each : value["obstacles"].items()) {
    stage.obstacles.push_back(
        {each["type"].integer(), schema.valueIn(each, "size").integer(), each["x"].integer(),
         each["y"].integer(), each["speedOffset"].number(),
         static_cast<std::uint32_t>(each["age"].integer()), each["along"].integer()});
  }
  return stage;
}

json::Value stageToJson(const sim::Stage& stage) {
  json::Array obstacles;
  for (const sim::Placement& each : stage.obstacles) {
    obstacles.push_back(json::object({{"type", each.type},
                                      {"size", each.size},
                                      {"x", each.x},
                                      {"y", each.y},
                                      {"speedOffset", json::plainNumber(each.speedOffset)},
                                      {"age", each.age}}));
    if (each.along != 0) {
      obstacles.back().set("along", each.along);
    }
  }
  json::Value value =
      json::object({{"speed", json::plainNumber(stage.speed)}, {"obstacles", obstacles}});
  if (stage.accelerates) {
    value.set("accelerates", true);
  }
  return value;
}

std::optional<sim::Script> readSpawns(const json::Document& document,
                                      json::Diagnostics& diagnostics) {
  const json::Schema& schema = *replaySchema()["spawns"].items.front();
  sim::Script script;
  for (const json::Value& each : document.root["spawns"].items()) {
    const auto tick = static_cast<std::uint32_t>(each["tick"].integer());
    if (!script.empty() && tick <= script.back().tick) {
      diagnostics.push_back(
          document.at(each.offset, json::Severity::Error, "spawns-out-of-order",
                      fmt::format("the spawn on tick {} comes after the one on tick {}", tick,
                                  script.back().tick),
                      "List the spawns in the order of their ticks, one to a tick."));
      return std::nullopt;
    }
    script.push_back({tick,
                      {each["type"].integer(), schema.valueIn(each, "size").integer(),
                       each["y"].integer(), each["speedOffset"].number()}});
  }
  return script;
}

json::Value spawnsToJson(const sim::Script& script) {
  json::Array spawns;
  for (const auto& [tick, variant] : script) {
    spawns.push_back(json::object({{"tick", tick},
                                   {"type", variant.type},
                                   {"size", variant.size},
                                   {"y", variant.y},
                                   {"speedOffset", json::plainNumber(variant.speedOffset)}}));
  }
  return spawns;
}

std::optional<Replay> replayFrom(const std::shared_ptr<json::Document>& document,
                                 json::Diagnostics& diagnostics) {
  const int errorsBefore = json::count(diagnostics, json::Severity::Error);
  if (!document || !json::checkVersioned(*document, replaySchema(), diagnostics) ||
      json::count(diagnostics, json::Severity::Error) > errorsBefore) {
    return std::nullopt;
  }
  const json::Value& root = document->root;
  Replay replay{.pack = root["pack"].text(),
                .seed = root["seed"].unsignedInteger(),
                .ticks = static_cast<std::uint32_t>(root["ticks"].integer()),
                .mode = {root["slow"].flag(), root["audioCues"].flag(), root["oneLife"].flag()},
                .packHash = readHash(root["packHash"]),
                .stateHash = readHash(root["stateHash"])};
  if (const json::Value* stage = root.find("stage")) {
    replay.stage = readStage(*stage);
  }
  if (root.find("spawns") != nullptr) {
    replay.spawns = readSpawns(*document, diagnostics);
    if (!replay.spawns) {
      return std::nullopt;
    }
  }
  int previous = 0;
  for (const json::Value& input : root["inputs"].items()) {
    const int tick = input.items()[0].integer();
    if (tick < previous) {
      diagnostics.push_back(document->at(
          input.offset, json::Severity::Error, "inputs-out-of-order",
          fmt::format("the input for tick {} comes after the one for tick {}", tick, previous),
          "List the inputs in the order of their ticks."));
      return std::nullopt;
    }
    previous = tick;
    const std::string keys = json::folded(input.items()[1].text());
    const auto holds = [&](char key) { return keys.find(key) != std::string::npos; };
    replay.inputs.hold(static_cast<std::uint32_t>(tick), {holds('j'), holds('d'), holds('a')});
  }
  return replay;
}

}  // namespace

std::optional<Replay> parseReplay(std::string bytes, const io::Path& path,
                                  json::Diagnostics& diagnostics) {
  return replayFrom(json::parse(std::move(bytes), path, diagnostics, maxReplayBytes), diagnostics);
}

std::optional<Replay> readReplay(const io::Path& path, json::Diagnostics& diagnostics) {
  return replayFrom(json::read(path, diagnostics, maxReplayBytes), diagnostics);
}

std::optional<LoadedReplay> openReplay(const io::Path& file, const std::string& packReference,
                                       json::Diagnostics& diagnostics) {
  auto replay = readReplay(file, diagnostics);
  if (!replay) {
    return std::nullopt;
  }
  const auto refuse = [&](const char* code, std::string message, const char* remedy) {
    diagnostics.push_back(
        {json::Severity::Error, code, std::move(message), remedy, io::forDisplay(file)});
    return std::nullopt;
  };
  // A replay that was printed and redirected names its pack from the working folder.
  auto own = findPack(replay->pack, io::resolved(file).parent_path());
  if (!own) {
    own = findPack(replay->pack);
  }
  if (packReference.empty() && !own) {
    return refuse("unknown-pack", fmt::format("its pack \"{}\" was not found", replay->pack),
                  "Name the pack with --pack PACK.");
  }
  Loaded loaded = loadPack(packReference.empty() ? own->string() : packReference);
  if (!loaded.ok()) {
    diagnostics.insert(diagnostics.end(), loaded.diagnostics.begin(), loaded.diagnostics.end());
    return std::nullopt;
  }
  sim::Game game = compile(*loaded.pack, replay->mode);
  if (const auto done = checkPlayable(*replay, game); !done) {
    return refuse("unknown-type", done.error().message, "Make the replay again from this pack.");
  }
  return LoadedReplay{std::move(*replay), std::move(*loaded.pack), std::move(game)};
}

json::Value toJson(const Replay& replay) {
  json::Value root = json::object(
      {{"format", 1}, {"pack", replay.pack}, {"seed", replay.seed}, {"ticks", replay.ticks}});
  if (replay.mode.slow) {
    root.set("slow", true);
  }
  if (replay.mode.audioCues) {
    root.set("audioCues", true);
  }
  if (replay.mode.oneLife) {
    root.set("oneLife", true);
  }
  if (replay.packHash) {
    root.set("packHash", fmt::format("{:016x}", *replay.packHash));
  }
  if (replay.stateHash) {
    root.set("stateHash", fmt::format("{:016x}", *replay.stateHash));
  }
  if (replay.stage) {
    root.set("stage", stageToJson(*replay.stage));
  }
  if (replay.spawns) {
    root.set("spawns", spawnsToJson(*replay.spawns));
  }
  json::Array inputs;
  for (const auto& [tick, input] : replay.inputs.changes()) {
    inputs.emplace_back(json::Array{tick, std::string(input.jump ? "J" : "") +
                                              (input.duck ? "D" : "") + (input.attack ? "A" : "")});
  }
  root.set("inputs", std::move(inputs));
  root.set("format", formatNeeded(root, replaySchema()));
  return root;
}

io::Result<std::string> formatReplay(const Replay& replay) {
  // An input takes three values and at most 24 bytes. The margin is for the other fields.
  constexpr std::size_t maxInputs =
      std::min<std::size_t>(json::maxValues / 3, maxReplayBytes / 24) - 10'000;
  if (const std::size_t count = replay.inputs.changes().size(); count > maxInputs) {
    return io::Error{
        fmt::format(
            "the run has {} changes of input, and a replay holds at most {}. Use a shorter one",
            count, maxInputs),
        io::Cause::TooLarge};
  }
  return json::format(toJson(replay));
}

io::Result<void> checkReplayTarget(const io::Path& file) {
  const io::Result<std::string> start = io::readStart(file, 1);
  const bool isEmpty = start && start->empty();
  json::Diagnostics ignored;
  if (io::isFile(file) && !isEmpty && !readReplay(file, ignored)) {
    return io::Error{fmt::format("{} is not a replay, so it was left as it is. Choose another name",
                                 file.string()),
                     io::Cause::WouldOverwrite};
  }
  return io::checkWritable(file);
}

io::Result<void> writeReplay(const Replay& replay, const io::Path& file) {
  const io::Result<std::string> text = formatReplay(replay);
  if (!text) {
    return text.error();
  }
  if (auto checked = checkReplayTarget(file); !checked) {
    return checked;
  }
  return io::writeFile(file, *text);
}

io::Result<void> checkPlayable(const Replay& replay, const sim::Game& game) {
  const auto types = std::ranges::count(game.types(), false, &sim::ObstacleType::isPattern);
  for (std::size_t index = 0; replay.stage && index < replay.stage->obstacles.size(); ++index) {
    if (const int type = replay.stage->obstacles[index].type; type >= types) {
      return io::Error{
          fmt::format("its stage places type {}, counting from 0, but the pack has only {} types",
                      type, types)};
    }
  }
  for (const sim::Spawn& spawn : replay.spawns.value_or(sim::Script{})) {
    if (spawn.variant.type >= std::ssize(game.types())) {
      return io::Error{fmt::format(
          "it spawns type {}, counting from 0, but the pack has only {} types and patterns",
          spawn.variant.type, game.types().size())};
    }
  }
  return {};
}

sim::State startOf(const Replay& replay, const sim::Game& game) {
  if (replay.stage) {
    return sim::start(game, *replay.stage);
  }
  return replay.spawns ? sim::start(game, *replay.spawns) : sim::start(game, replay.seed);
}

sim::State play(const Replay& replay, const sim::Game& game,
                const std::function<void(const sim::State&)>& afterTick) {
  sim::State state = startOf(replay, game);
  sim::Input input;
  auto next = replay.inputs.changes().begin();
  while (state.course.tick < replay.ticks && !state.over()) {
    for (; next != replay.inputs.changes().end() && next->tick <= state.course.tick + 1; ++next) {
      input = next->input;
    }
    sim::step(game, state, input);
    if (afterTick) {
      afterTick(state);
    }
  }
  return state;
}

void seal(Replay& replay, const sim::Game& game) {
  replay.packHash = hashOf(game);
  replay.stateHash = hashOf(play(replay, game));
}

bool endsAsRecorded(const Replay& replay, const sim::State& last) {
  return replay.stateHash ? *replay.stateHash == hashOf(last) : !last.crashed();
}

std::string describeMismatch(const Replay& replay, const sim::Game& game, const sim::State& last) {
  const bool sameEnd = !replay.stateHash || endsAsRecorded(replay, last);
  if (replay.packHash && *replay.packHash != hashOf(game)) {
    return fmt::format("this replay was recorded with different gameplay data{}",
                       sameEnd ? "" : ", and now ends differently");
  }
  return sameEnd ? "" : "this replay ends differently than when it was recorded";
}

}  // namespace rexbox::pack
