#pragma once

#include "core/io/tiled/tiled_files.h"
#include "tests/support/scratch_folder.h"

namespace tilestride::test {

/// Gids 1 to 8: four columns and two rows.
inline const std::string tmxAtlas =
    R"(<tileset firstgid="1" name="land" tilewidth="8" tileheight="8">
<image source="land.png" width="32" height="16"/>)";

/// 3 x 2 cells of 8 px. `body` starts on line 2.
inline std::string tmxMap(const std::string& body, const std::string& attributes = {}) {
    return R"(<map width="3" height="2" tilewidth="8" tileheight="8" )" + attributes + ">\n" +
           body + "\n</map>\n";
}

inline std::string tmxLayer(const std::string& csv, const std::string& properties = {}) {
    return "<layer name='ground'>" + properties + "<data encoding='csv'>" + csv + "</data></layer>";
}

inline Result<OpenedProject> readTiledMapText(const std::string& text) {
    const ScratchFolder folder;
    return readTiledMap(folder.write("map.tmx", text));
}

/// Of a map with `tmxAtlas`, holding `tiles`, and then `body`.
inline Project tmxProject(const std::string& body, const std::string& tiles = {}) {
    return readTiledMapText(tmxMap(tmxAtlas + tiles + "</tileset>" + body)).value().project;
}

} // namespace tilestride::test
