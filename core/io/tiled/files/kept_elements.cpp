#include "core/io/tiled/files/kept_elements.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/file_references.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/tmx/tmx_names.h"

#include <pugixml.hpp>

#include <sstream>

namespace tilestride::tiled {
namespace {

pugi::xml_document keptElementsOf(const Foreign& foreign) {
    const std::string markup(noted(foreign, tmx::kept::elements));
    pugi::xml_document document;
    document.load_string(markup.c_str(), pugi::parse_default | pugi::parse_fragment);
    return document;
}

pugi::xml_attribute exportTargetIn(const pugi::xml_document& elements) {
    return elements.child("editorsettings").child("export").attribute("target");
}

} // namespace

void noteExportTarget(Part& part) {
    const std::string stored = exportTargetIn(keptElementsOf(part.foreign)).value();
    note(part.foreign, exportTargetNote, toUtf8(resolveReference(folderOf(part.file), stored)));
}

Foreign withExportTargetFrom(const std::filesystem::path& folder, Foreign foreign) {
    if (const std::string_view target = noted(foreign, exportTargetNote); !target.empty()) {
        const pugi::xml_document elements = keptElementsOf(foreign);
        exportTargetIn(elements).set_value(storedPath(folder, pathFromUtf8(target)).c_str());
        std::ostringstream markup;
        elements.print(markup, "", pugi::format_raw);
        note(foreign, tmx::kept::elements, markup.str());
    }
    return foreign;
}

std::optional<Size> isometricGridOf(const Tileset& tileset) {
    const pugi::xml_document elements = keptElementsOf(tileset.foreign);
    const pugi::xml_node grid = elements.child("grid");
    if (std::string_view(grid.attribute("orientation").value()) != "isometric") {
        return std::nullopt;
    }
    const auto side = [&](const char* name, int usual) {
        return std::clamp(grid.attribute(name).as_int(usual), 1, limits::tileSide);
    };
    const Size tile = tileset.slicing.tileSize;
    return Size{side("width", tile.width), side("height", tile.height)};
}

} // namespace tilestride::tiled
