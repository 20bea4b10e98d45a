#include "editor/core/files/settings.hpp"

#include <algorithm>
#include <array>

#include "base/io/folders.hpp"
#include "base/json/user_file.hpp"

namespace rexbox::editor {
namespace {

constexpr std::size_t maxRecent = 8;
constexpr std::array<std::pair<const char*, float Settings::*>, 6> settingNumbers{
    {{"windowWidth", &Settings::windowWidth},
     {"windowHeight", &Settings::windowHeight},
     {"leftWidth", &Settings::leftWidth},
     {"rightWidth", &Settings::rightWidth},
     {"dockHeight", &Settings::dockHeight},
     {"scale", &Settings::scale}}};
constexpr std::array<std::pair<const char*, bool Settings::*>, 7> settingFlags{
    {{"grid", &Settings::grid},
     {"snap", &Settings::snap},
     {"tints", &Settings::tints},
     {"onionSkin", &Settings::onionSkin},
     {"dockOpen", &Settings::dockOpen},
     {"ticks", &Settings::ticks},
     {"sound", &Settings::sound}}};

json::UserFile settingsFile() {
  return {io::userConfigFolder() / "editor.json", R"({
    "type": "object", "required": ["format"], "properties": {
      "format": {"type": "integer", "minimum": 1, "maximum": 1}}})"};
}

void writeSettings(const Settings& settings, json::Value& root) {
  for (const auto& [key, member] : settingNumbers) {
    root.set(key, json::plainNumber(settings.*member));
  }
  for (const auto& [key, member] : settingFlags) {
    root.set(key, settings.*member);
  }
  root.set("backdrop", static_cast<int>(settings.backdrop));
  json::Array recent;
  for (const io::Path& folder : settings.recent) {
    recent.emplace_back(folder.string());
  }
  root.set("recent", std::move(recent));
}

}  // namespace

void Settings::noteRecent(const io::Path& folder) {
  std::erase(recent, folder);
  recent.insert(recent.begin(), folder);
  recent.resize(std::min(recent.size(), maxRecent));
}

Settings loadSettings() {
  Settings settings;
  json::Notices notices;  // A lost layout is not worth a dialog.
  const json::Value root = settingsFile().read(notices);
  for (const auto& [key, member] : settingNumbers) {
    if (root[key].isNumber()) {
      settings.*member = static_cast<float>(std::clamp(root[key].number(), 0.0, 16'384.0));
    }
  }
  for (const auto& [key, member] : settingFlags) {
    if (root[key].isBool()) {
      settings.*member = root[key].flag();
    }
  }
  settings.scale = std::clamp(settings.scale, Settings::minScale, Settings::maxScale);
  settings.backdrop = static_cast<Backdrop>(
      std::clamp(root["backdrop"].integer(), 0, static_cast<int>(Backdrop::Sky)));
  for (const json::Value& folder : root["recent"].items()) {
    if (folder.isString() && settings.recent.size() < maxRecent) {
      settings.recent.emplace_back(folder.text());
    }
  }
  return settings;
}

io::Result<void> saveSettings(const Settings& settings) {
  json::Notices notices;
  settingsFile().update([&](json::Value& root) { writeSettings(settings, root); }, notices);
  return notices.empty() ? io::Result<void>() : io::Error{notices.back()};
}

}  // namespace rexbox::editor
