#include "core/io/tiled/in_place/tiled_root.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/formats/content_marks.h"
#include "core/io/tiled/tmj/reading/json_fields.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace tilestride::tiled {

namespace fs = std::filesystem;

namespace {

/// With each number at one width, so that 2 comes before 10.
std::string sortKeyOf(const fs::path& file) {
    constexpr std::size_t width = 12;
    const std::string name = lowercased(toUtf8(file));
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits =
            std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        key.append(digits == 0 ? 0 : width - std::min(width, digits), '0')
            .append(name, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

std::vector<fs::path> foldersOfProject(const fs::path& file, const FileChanges& disk) {
    return valueOrThrow(catchReadErrors(file, [&] {
        Warnings unheeded;
        const tmj::JsonSource source(file, valueOrThrow(disk.read(file)), unheeded);
        std::vector<fs::path> folders;
        if (tmj::JsonFields root = source.root("project");
            const auto listed = root.find("folders")) {
            listed->forEachItem([&](const JsonCursor& each) {
                folders.push_back(resolvePath(source.folder, each.text()));
            });
        }
        return folders;
    }));
}

} // namespace

TiledRoot::TiledRoot(Kind rootKind, const fs::path& path)
    : kind(rootKind),
      file(fullPath(path)),
      folder(kind == Kind::Folder ? file : file.parent_path()) {}

bool TiledRoot::mayMove(const fs::path& map) const {
    return map != file && liesIn(realPath(map.parent_path()), realPath(folder));
}

std::vector<fs::path> TiledRoot::scannedFiles(const FileChanges& disk) const {
    if (!scans()) {
        return {};
    }
    std::set<std::pair<std::string, fs::path>> found;
    for (const fs::path& scanned :
         kind == Kind::Folder ? std::vector{folder} : foldersOfProject(file, disk)) {
        for (const fs::path& each : disk.filesUnder(scanned)) {
            if (!toUtf8(each.filename()).starts_with('.') && hasTiledEnding(each)) {
                found.emplace(sortKeyOf(each), each);
            }
        }
    }
    std::vector<fs::path> files(found.size());
    std::ranges::transform(found, files.begin(), [](const auto& each) { return each.second; });
    return files;
}

FileKind kindOfFile(const fs::path& file, const FileChanges& disk) {
    using enum FileKind;
    // The first that is found decides. The last few belong to other programs' files.
    static const std::map<std::string_view, FileKind> kinds{
        {".tmx", Map},           {".tmj", Map},
        {".world", World},       {"<map", Map},
        {"type=map", Map},       {"orientation", Map},
        {"<tileset", Tileset},   {"type=tileset", Tileset},
        {"<template", Template}, {"type=template", Template},
        {"format", Other},       {"__header__", Other}};
    auto found = kinds.find(lowercased(toUtf8(file.extension())));
    if (found == kinds.end()) {
        findContentMark(disk.read(file).value_or(""), [&](std::string_view mark) {
            found = kinds.find(mark);
            return found != kinds.end();
        });
    }
    return found != kinds.end() ? found->second : Other;
}

bool hasTiledEnding(const fs::path& file) {
    return std::ranges::count(fileEndings, lowercased(toUtf8(file.extension()))) > 0;
}

} // namespace tilestride::tiled
