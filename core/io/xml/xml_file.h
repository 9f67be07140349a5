#pragma once

#include "core/base/color.h"
#include "core/base/result.h"

#include <pugixml.hpp>

namespace tilestride {

class XmlElement;

/// A parsed file that knows which line each element is on. Failures throw `ReadError`.
class XmlFile {
public:
    XmlFile(const std::filesystem::path& path, Warnings& warnings);
    /// For a file that has been read already.
    XmlFile(std::filesystem::path path, std::string bytes, Warnings& warnings);

    /// Fails if the root has another name. `format` is for the message.
    XmlElement root(std::string_view name, std::string_view format = "Tiled") const;

    const std::filesystem::path& path() const { return m_path; }
    const std::filesystem::path& folder() const { return m_folder; }
    Warnings& warnings() const { return *m_warnings; }
    std::string placeOf(std::ptrdiff_t offset, std::ptrdiff_t linesBelow = 0) const;

private:
    std::filesystem::path m_path;
    std::filesystem::path m_folder;
    Warnings* m_warnings;
    /// The document points into it.
    std::string m_text;
    std::vector<std::size_t> m_lineEnds;
    pugi::xml_document m_document;
};

/// Reads attributes strictly: a value of the wrong form or out of range fails, naming its line.
class XmlElement {
public:
    XmlElement(const XmlFile& file, pugi::xml_node node) : m_file(&file), m_node(node) {}

    explicit operator bool() const { return !m_node.empty(); }
    const XmlFile& file() const { return *m_file; }
    pugi::xml_node node() const { return m_node; }
    std::string_view name() const { return m_node.name(); }
    /// The text inside it, joined across comments and CDATA sections.
    std::string content() const;
    /// The element and all inside it, as XML.
    std::string markup() const;

    XmlElement child(const char* name) const { return {*m_file, m_node.child(name)}; }
    /// All child elements, if `name` is empty.
    std::vector<XmlElement> children(std::string_view name = {}) const;

    bool has(const char* attribute) const { return !m_node.attribute(attribute).empty(); }
    std::string text(const char* attribute, const char* fallback = "") const;
    /// Without a fallback, the attribute is required.
    int integer(const char* attribute, int least, int most, std::optional<int> fallback = {}) const;
    double number(const char* attribute, double fallback = 0) const;
    bool flag(const char* attribute, bool fallback = false) const;
    std::uint32_t gid(const char* attribute) const;
    std::optional<Color> color(const char* attribute) const;
    std::filesystem::path path(const char* attribute) const;

    std::string place() const { return m_file->placeOf(m_node.offset_debug()); }
    [[noreturn]] void fail(std::string cause) const;
    /// Says that an attribute is missing or is not `wanted`, such as "a colour".
    [[noreturn]] void failAttribute(const char* attribute, std::string_view wanted) const;
    void warn(std::string cause) const;

private:
    const XmlFile* m_file;
    pugi::xml_node m_node;
};

/// Users' text for a message: in quotes, and cut short if it is long.
std::string excerpt(std::string_view text);

/// The bytes of an XML or JSON file as they are, if that is UTF-8. Others are converted, and say
/// so.
Result<std::string> inUtf8(std::string_view bytes);

} // namespace tilestride
