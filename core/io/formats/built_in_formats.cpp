#include "core/base/text.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/formats/formats.h"
#include "core/io/game/game_json.h"
#include "core/io/ldtk/ldtk_storage.h"
#include "core/io/native/project_files.h"
#include "core/io/sokoban/sokoban_files.h"
#include "core/io/sprite/sprite_files.h"
#include "core/io/tiled/export/export_map.h"
#include "core/io/tiled/export/export_world.h"
#include "core/io/tiled/in_place/tiled_storage.h"
#include "core/io/tiled/tiled_files.h"

namespace tilestride {
namespace {

Result<OpenedProject> openGameJson(const std::filesystem::path& file) {
    return readText(file).and_then(
        [&](std::string text) { return parseGameJson(std::move(text), file); });
}

Result<Warnings> exportGameJson(Project project, Output& output, const ExportOptions& options) {
    Warnings warnings;
    GeneratedPictures pictures;
    const auto text = [&](const TextSink& sink) {
        streamGameJson(project, folderOf(output.file()), sink);
    };
    return shipPictures(project, pictures, options, output, warnings)
        .and_then([&] { return output.write(text); })
        .map([&] { return std::move(warnings); });
}

void addTiledFormats(FormatRegistry& formats) {
    using Kind = tiled::TiledRoot::Kind;
    const auto tiledStorage = [](Kind kind) { return std::make_shared<tiled::TiledStorage>(kind); };
    formats.add({.name = "tmx",
                 .description = translatable("Tiled map"),
                 .endings = {".tmx", ".xml"},
                 .marks = {"<map"},
                 .write = writeTmx,
                 .holds = Holds::OneLevel,
                 .options = tiled::mapOptions,
                 .inPlace = tiledStorage(Kind::Map)});
    formats.add({.name = "tmj",
                 .description = translatable("Tiled map in JSON"),
                 .endings = {".tmj", ".json"},
                 .marks = {"type=map", "layers", "orientation", "tilesets"},
                 .write = writeTmj,
                 .holds = Holds::OneLevel,
                 .options = tiled::mapOptions,
                 .inPlace = tiledStorage(Kind::Map)});
    formats.add({.name = "world",
                 .description = translatable("Tiled world of all levels"),
                 .endings = {".world", ".json"},
                 .marks = {"type=world", "maps", "patterns"},
                 .write = tiled::writeWorld,
                 .options = tiled::worldOptions,
                 .inPlace = tiledStorage(Kind::World)});
    formats.add({.name = "tileset",
                 .description = translatable("Tiled tileset"),
                 .endings = {".tsx", ".tsj", ".json", ".xml"},
                 .marks = {"<tileset", "type=tileset", "tilecount"},
                 .read = readTiledTileset});
    formats.add({.name = "template",
                 .description = translatable("Tiled template"),
                 .endings = {".tx", ".tj", ".json", ".xml"},
                 .marks = {"<template", "type=template"},
                 .read = readTiledTemplate});
    formats.add({.name = "tiled-project",
                 .description = translatable("Tiled project"),
                 .endings = {".tiled-project", ".json"},
                 .marks = {"propertyTypes"},
                 .inPlace = tiledStorage(Kind::Project)});
    formats.add({.name = "folder",
                 .description = translatable("Folder of Tiled maps"),
                 .inPlace = tiledStorage(Kind::Folder)});
}

FormatRegistry listBuiltInFormats() {

    FormatRegistry formats;
    formats.add({.name = "stride",
                 .description = translatable("Tilestride project"),
                 .endings = {".stride"},
                 .storage = std::make_shared<StrideStorage>()});
    formats.add({.name = "json",
                 .description = translatable("Game JSON"),
                 .endings = {".json"},
                 .marks = {"format=tilestride-game"},
                 .read = openGameJson,
                 .write = exportGameJson,
                 .options = {&gatherImagesOption, &extrudeOption}});
    addTiledFormats(formats);
    formats.add({.name = "ldtk",
                 .description = translatable("LDtk project"),
                 .endings = {".ldtk", ".json"},
                 .marks = {"__header__", "jsonVersion"},
                 .inPlace = std::make_shared<ldtk::LdtkStorage>()});
    formats.add({.name = "aseprite",
                 .description = translatable("Aseprite sprite"),
                 .endings = {".aseprite", ".ase"},
                 .read = openSprite,
                 .holds = Holds::Clips});
    formats.add({.name = "sheet",
                 .description = translatable("Sprite sheet JSON"),
                 .endings = {".json"},
                 .marks = {"frames", "textures"},
                 .read = openSprite,
                 .holds = Holds::Clips});
    formats.add({.name = "xsb",
                 .description = translatable("Sokoban levels"),
                 .endings = {".xsb"},
                 .read = readSokobanText,
                 .write = writeXsb});
    formats.add({.name = "sok",
                 .description = translatable("Sokoban collection"),
                 .endings = {".sok"},
                 .read = readSokobanText,
                 .write = writeSok});
    formats.add({.name = "txt",
                 .description = translatable("Sokoban levels in plain text"),
                 .endings = {".txt"},
                 .read = readSokobanText});
    formats.add({.name = "slc",
                 .description = translatable("Sokoban collection in XML"),
                 .endings = {".slc", ".xml"},
                 .marks = {"<SokobanLevels"},
                 .read = readSlc});
    return formats;
}

} // namespace

const FormatRegistry& builtInFormats() {
    static const FormatRegistry formats = listBuiltInFormats();
    return formats;
}

} // namespace tilestride
