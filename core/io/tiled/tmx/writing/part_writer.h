#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/tiled/tmx/tmx_names.h"
#include "core/io/xml/xml_writer.h"

namespace tilestride::tiled::tmx {

/// Adds to plain XML what maps, tilesets and templates are all made of.
class PartWriter : public XmlWriter {
public:
    explicit PartWriter(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    void setPath(std::string_view name, const std::filesystem::path& path);
    /// The reverse of `keepAttributes`.
    void setKept(const Foreign& foreign, std::string_view known,
                 std::string_view prefix = kept::attribute);
    /// Ends the attributes of the open element with the foreign ones, and begins its content with
    /// its properties and foreign elements.
    void addPart(const Part& part, const Known& known);
    /// Nothing, if there is no image.
    void addImage(const ImageRef& image, const Part& owner);

private:
    void addProperties(const Properties& properties);
    void addValue(const Value& value);

    std::filesystem::path m_folder;
};

} // namespace tilestride::tiled::tmx
