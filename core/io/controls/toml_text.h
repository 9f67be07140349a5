#pragma once

#include <toml++/toml.h>

#include <string>
#include <vector>

namespace tilestride {

/// Edits TOML in place, since the library drops comments and order when it writes. Values are given
/// as text, and no string in a value may hold a bracket or a "#". An edit that the layout of the
/// text does not allow may do nothing or throw `toml::parse_error`, so check the result.
class TomlText {
public:
    using Path = std::vector<std::string>;

    explicit TomlText(std::string text);

    const std::string& text() const { return m_text; }
    bool contains(const Path& path) const { return find(path) != nullptr; }

    /// Adds an empty table at the end, if there is none.
    void addTable(const Path& path);
    void set(const Path& path, const std::string& value);
    /// A value, or a table with all that it holds. Comments stay.
    void remove(const Path& path);

    /// Of the array at `path`. An index past the end appends.
    void setItem(const Path& path, std::size_t index, const std::string& value);
    void removeItem(const Path& path, std::size_t index);

private:
    const toml::node* find(const Path& path) const;
    std::size_t offsetOf(const toml::source_region& region) const;
    std::size_t endOfValue(std::size_t start) const;
    /// Past white space and comments.
    std::size_t nextToken(std::size_t offset) const;
    std::size_t lineStart(std::size_t offset) const;
    std::size_t lineEnd(std::size_t offset) const;

    void addKey(const Path& path, const std::string& value);
    /// The comments in between stay, and a line that is left blank goes.
    void replace(std::size_t start, std::size_t end, const std::string& with);

    std::string m_text;
    std::string m_newline;
    toml::table m_root;
};

} // namespace tilestride
