#include "core/io/tiled/tmx/tmx_parts.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tiled/tmx/tmx_properties.h"

namespace tilestride::tiled::tmx {

Part parsePart(const XmlElement& element, const Known& known) {
    // Objects and tiles have a `type`, but in Tiled 1.9 alone. That of a Wang set is its kind.
    const bool byType = isAmong(element.name(), "object tile") && !element.text("type").empty();
    Part part{element.file().path(),
              element.place(),
              isAmong("name", known.attributes) ? element.text("name") : std::string(),
              element.text(byType ? "type" : "class"),
              parseProperties(element),
              {}};
    keepAttributes(element, known.attributes, part.foreign);
    for (const XmlElement& child : element.children()) {
        if (!isAmong(child.name(), known.children)) {
            part.foreign[std::string(kept::elements)] += child.markup();
        }
    }
    return part;
}

void keepAttributes(const XmlElement& element, std::string_view known, Foreign& foreign,
                    std::string_view prefix) {
    for (const pugi::xml_attribute attribute : element.node().attributes()) {
        if (!isAmong(attribute.name(), known)) {
            foreign.emplace(std::string(prefix) + attribute.name(), attribute.value());
        }
    }
}

ImageRef parseImage(const XmlElement& element, Part& owner) {
    keepAttributes(element, known::image.attributes, owner.foreign, kept::imageAttribute);
    if (const XmlElement data = element.child("data")) {
        owner.foreign.emplace(kept::imageData, trimmed(data.content()));
        data.warn("embedded images are kept for Tiled, but are not drawn");
    }
    return {element.path("source"),
            {element.integer("width", 0, limits::imageSide, 0),
             element.integer("height", 0, limits::imageSide, 0)},
            element.color("trans")};
}

} // namespace tilestride::tiled::tmx
