#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/formats/formats.h"
#include "core/io/game/game_json.h"
#include "core/io/ldtk/ldtk_file.h"
#include "core/io/native/project_files.h"
#include "core/io/sokoban/sokoban_files.h"
#include "core/io/sprite/sprite_files.h"
#include "core/io/tiled/export/flatten.h"
#include "core/io/tiled/tiled_files.h"

namespace tilestride {
namespace {

/// For a writer that has no options of its own.
template <auto Write>
Result<Warnings> withoutOptions(const Project& project, const Output& output,
                                const ExportOptions&) {
    return Write(project, output);
}

Result<Warnings> exportProjectFiles(const Project& project, const Output& output) {
    return saveProject(project, output).map([] { return Warnings{}; });
}

Result<Warnings> exportGameJson(const Project& project, const Output& output) {
    return output
        .write(
            [&](const TextSink& sink) { streamGameJson(project, folderOf(output.file()), sink); })
        .map([] { return Warnings{}; });
}

} // namespace

std::span<const Format> allFormats() {
    static const std::vector<Format> formats{
        {.name = "stride",
         .description = translatable("Tilestride project"),
         .endings = {".stride"},
         .read = loadProject,
         .write = withoutOptions<exportProjectFiles>},
        {.name = "json",
         .description = translatable("Game JSON"),
         .endings = {".json"},
         .marks = {"format=tilestride-game"},
         .read = readGameJson,
         .write = withoutOptions<exportGameJson>,
         .holds = Holds::Game},
        {.name = "tmx",
         .description = translatable("Tiled map"),
         .endings = {".tmx", ".xml"},
         .marks = {"<map"},
         .read = readTiledMap,
         .write = writeTmx,
         .holds = Holds::TiledMap,
         .flatten = flattenForTiled},
        {.name = "tmj",
         .description = translatable("Tiled map in JSON"),
         .endings = {".tmj", ".json"},
         .marks = {"type=map", "layers", "orientation", "tilesets"},
         .read = readTiledMap,
         .write = writeTmj,
         .holds = Holds::TiledMap,
         .flatten = flattenForTiled},
        {.name = "world",
         .description = translatable("Tiled world"),
         .endings = {".world", ".json"},
         .marks = {"type=world", "maps", "patterns"},
         .read = readTiledWorld},
        {.name = "tileset",
         .description = translatable("Tiled tileset"),
         .endings = {".tsx", ".tsj", ".json", ".xml"},
         .marks = {"<tileset", "type=tileset", "tilecount"},
         .read = readTiledTileset},
        {.name = "template",
         .description = translatable("Tiled template"),
         .endings = {".tx", ".tj", ".json", ".xml"},
         .marks = {"<template", "type=template"},
         .read = readTiledTemplate},
        {.name = "tiled-project",
         .description = translatable("Types of a Tiled project"),
         .endings = {".tiled-project", ".json"},
         .marks = {"propertyTypes"},
         .read = readTiledProject},
        {.name = "ldtk",
         .description = translatable("LDtk project"),
         .endings = {".ldtk", ".json"},
         .marks = {"__header__", "jsonVersion"},
         .read = readLdtk},
        {.name = "aseprite",
         .description = translatable("Aseprite sprite"),
         .endings = {".aseprite", ".ase"},
         .read = openSprite},
        {.name = "sheet",
         .description = translatable("Sprite sheet JSON"),
         .endings = {".json"},
         .marks = {"frames", "textures"},
         .read = openSprite},
        {.name = "xsb",
         .description = translatable("Sokoban levels"),
         .endings = {".xsb"},
         .read = readSokobanText,
         .write = withoutOptions<writeXsb>,
         .holds = Holds::Boards},
        {.name = "sok",
         .description = translatable("Sokoban collection"),
         .endings = {".sok"},
         .read = readSokobanText,
         .write = withoutOptions<writeSok>,
         .holds = Holds::Boards},
        {.name = "txt",
         .description = translatable("Sokoban levels in plain text"),
         .endings = {".txt"},
         .read = readSokobanText},
        {.name = "slc",
         .description = translatable("Sokoban collection in XML"),
         .endings = {".slc", ".xml"},
         .marks = {"<SokobanLevels"},
         .read = readSlc},
    };
    return formats;
}

} // namespace tilestride
