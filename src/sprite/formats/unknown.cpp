#include <fmt/format.h>

#include "base/io/text.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

struct Lookalike {
  /// Any of these near its start gives it away, as does any of the endings.
  std::vector<std::string_view> marks;
  std::vector<std::string_view> endings;
  const char* what;
  const char* advice = "";
};

const std::vector<Lookalike>& lookalikes() {
  constexpr const char* exportIt = " Export it as PNG or GIF.";
  constexpr const char* exportFrames = " Export its frames as PNG files, and import their folder.";
  static const std::vector<Lookalike> all{
      {{"WAVEfmt", "OggS", "fLaC", "ID3\3", "ID3\4", "MThd", "AIFF", "ftypM4A"},
       {".wav", ".ogg", ".mp3", ".flac", ".m4a", ".opus"},
       "a sound",
       " A pack names its sounds in pack.json."},
      {{"8BPS"}, {".psd"}, "a Photoshop document", exportIt},
      {{"gimp xcf"}, {".xcf"}, "a GIMP document", exportIt},
      {{}, {".kra"}, "a Krita document", exportIt},
      {{}, {".ora"}, "an OpenRaster document", exportIt},
      {{}, {".pdn"}, "a Paint.NET document", exportIt},
      {{}, {".pyxel"}, "a Pyxel Edit document", exportIt},
      {{}, {".pxo"}, "a Pixelorama project", exportIt},
      {{}, {".clip"}, "a Clip Studio document", exportIt},
      {{}, {".gal"}, "a GraphicsGale document", exportIt},
      {{}, {".pmp"}, "a Pro Motion project", exportIt},
      {{}, {".ai"}, "an Illustrator document", exportIt},
      {{}, {".fla", ".xfl"}, "an Adobe Animate document", " Export a Starling atlas."},
      {{"[Begin Action", "[begin action"}, {".air"}, "a MUGEN animation file", exportFrames},
      {{"ElecbyteSpr"}, {".sff"}, "a MUGEN sprite file", exportFrames},
      {{"\"skeleton\""}, {".spine", ".skel"}, "a Spine skeleton", exportFrames},
      {{"DBDT"}, {".dbbin", ".dbproj"}, "a DragonBones skeleton", exportFrames},
      {{"<spriter_data"}, {".scml", ".scon"}, "a Spriter project", exportFrames},
      {{"RSRC", "RSCC"},
       {".res", ".scn"},
       "a binary Godot resource",
       " Save it as .tres or .tscn."},
      {{},
       {".prefab", ".unity", ".asset", ".unitypackage"},
       "a Unity file that holds no sprites",
       " Import the .anim clips, or their folder."},
      {{"<resource_file"},
       {},
       "a scene of Godot 1 or 2 in XML",
       " Import the images that it uses."},
      {{}, {".gmx"}, "a file of GameMaker Studio 1", " Import the sprite's frames in images/."},
      {{}, {".yy", ".yyp"}, "a GameMaker file that is no sprite", " Import folders in sprites/."},
      {{}, {".uasset"}, "an Unreal asset", exportFrames},
      {{}, {".tilesource", ".sprite"}, "a Defold resource", " Import the images that it uses."},
      {{}, {".entity"}, "a FrayTools entity", " Import the images that it uses."},
      {{}, {".c3p", ".capx"}, "a Construct project", exportFrames},
      {{}, {".ldtk"}, "an LDtk project", " Import the images that it uses."},
      {{"PK\3\4", "Rar!", "7z\xBC\xAF", "\x1F\x8B\x08"},
       {".zip", ".tar"},
       "an archive",
       " Unpack it, and import the folder."},
      {{"<svg"}, {".svg"}, "a vector drawing", exportIt},
      {{"ftypavif", "ftypheic", "ftypmif1", "qoif", "DDS |"},
       {".tif", ".tiff", ".tga", ".ico", ".jxl", ".pcx", ".ktx"},
       "an image of another format",
       exportIt},
      {{"ftyp", "\x1A\x45\xDF\xA3", "AVI LIST"},
       {},
       "a video",
       " Export its frames as images, or as a GIF."},
      {{"%PDF"}, {}, "a PDF document"},
      {{"<plist", "bplist"}, {".plist"}, "a property list", " Export the atlas as JSON."},
      {{"<html", "<!DOCTYPE html", "<!doctype html"},
       {".html", ".htm"},
       "a web page",
       " If a download gave this, save the image itself."},
      {{"git-lfs.github"}, {}, "a Git LFS pointer", " Run git lfs pull to get the file itself."},
      {{}, {".ttf", ".otf", ".woff", ".woff2", ".fnt"}, "a font"},
      {{"\"format\""}, {}, "a pack's own file, or a replay", " Open it instead."},
      {{},
       {".js", ".mjs", ".ts", ".py", ".lua", ".c", ".cpp", ".cs", ".java", ".gd", ".css"},
       "source code",
       " Import the images that it uses."},
      {{"<"}, {}, "XML that holds no atlas or tileset"},
      {{}, {".json"}, "JSON that holds no frames or tiles"}};
  return all;
}

}  // namespace

io::Error unknownFile(std::string_view bytes, const io::Path& file) {
  if (bytes.empty()) {
    return {file.string() + ": the file is empty. Export it again."};
  }
  const std::string_view start = bytes.substr(0, 64);
  const std::string ending = io::lowerCase(file.extension().string());
  const bool isText = start.find('\0') == std::string_view::npos && io::isUtf8(start.substr(0, 1));
  const auto found = std::ranges::find_if(lookalikes(), [&](const Lookalike& each) {
    return std::ranges::count(each.endings, ending) > 0 ||
           std::ranges::any_of(each.marks, [&](std::string_view mark) {
             return mark.size() > 1 ? start.find(mark) != start.npos : start.starts_with(mark);
           });
  });
  const Lookalike kind = found != lookalikes().end()
                             ? *found
                             : Lookalike{.what = isText ? "text" : "data of an unknown kind"};
  return {fmt::format("{}: this seems to be {}.{} Rexbox can import {}.", file.string(), kind.what,
                      kind.advice, listOfImportFormats())};
}

}  // namespace rexbox::sprite
