#include "core/io/tiled/files/loader.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"
#include "core/io/tiled/tmx/tmx_reader.h"

#include <fmt/core.h>

namespace tilestride::tiled {

/// Marks a file as being read, for as long as it lives.
class Loader::Reading {
public:
    Reading(Loader& loader, const std::filesystem::path& file) : m_files(&loader.m_reading) {
        if (std::ranges::count(*m_files, file) > 0) {
            throw ReadError({}, "it refers to itself", file);
        }
        m_files->push_back(file);
    }
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    ~Reading() { m_files->pop_back(); }

private:
    std::vector<std::filesystem::path>* m_files;
};

Map Loader::map(const std::filesystem::path& file) {
    Map map = tmx::readMap(file, valueOrThrow(readFile(file)), *this);
    for (Tileset& tileset : map.tilesets) {
        if (tileset.missing) {
            tileset.slicing.tileSize = map.tileSize;
        }
    }
    gatherTemplates(map.layers, map);
    return map;
}

const Tileset& Loader::tileset(const std::filesystem::path& file, const Part& user) {
    if (!m_tilesets.contains(file)) {
        const Reading reading(*this, file);
        Tileset tileset{{user.file, user.place, toUtf8(file.stem())}};
        if (isThere(file, "tileset", user)) {
            tileset = tmx::readTileset(file, valueOrThrow(readFile(file)), *this);
        } else {
            tileset.missing = true;
            tileset.image.emplace();
        }
        tileset.source = file;
        m_tilesets.emplace(file, std::move(tileset));
    }
    return m_tilesets.at(file);
}

const Template* Loader::objectTemplate(const std::filesystem::path& file, const Part& user) {
    if (!m_templates.contains(file)) {
        const Reading reading(*this, file);
        std::optional<Template> pattern;
        if (isThere(file, "template", user)) {
            pattern = tmx::readTemplate(file, valueOrThrow(readFile(file)), *this);
        }
        m_templates.emplace(file, std::move(pattern));
    }
    const std::optional<Template>& pattern = m_templates.at(file);
    return pattern ? &*pattern : nullptr;
}

bool Loader::isThere(const std::filesystem::path& file, std::string_view kind, const Part& user) {
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
        return true;
    }
    warnOnce(*m_warnings,
             {user.file, user.place, fmt::format("the {} {} is missing", kind, toUtf8(file))});
    return false;
}

void Loader::gatherTemplates(const std::vector<MapLayer>& layers, Map& map) const {
    for (const MapLayer& layer : layers) {
        if (const auto* group = std::get_if<Group>(&layer.content)) {
            gatherTemplates(group->layers, map);
        } else if (const auto* objects = std::get_if<ObjectGroup>(&layer.content)) {
            for (const Object& object : objects->objects) {
                const auto found = m_templates.find(object.templateFile);
                if (found != m_templates.end() && found->second) {
                    map.templates.try_emplace(found->first, *found->second);
                }
            }
        }
    }
}

} // namespace tilestride::tiled
