#pragma once

#include "core/model/project.h"

namespace tilestride {

/// What a search can see of an object, a level, a layer, a prefab or a tile. It points into that.
struct Searchable {
    /// As `is:` takes it.
    std::string_view kind;
    std::string_view name;
    std::string_view className;
    const Properties* properties = nullptr;
    const Prefab* prefab = nullptr;
    const Entity* entity = nullptr;
    const Layer* layer = nullptr;
    const Level* level = nullptr;
};

Searchable searchable(const Project& project, const Level& level, const Layer& layer,
                      const Entity& entity);
Searchable searchable(const Level& level, const Layer& layer);
Searchable searchable(const Level& level);
Searchable searchable(const Prefab& prefab);
Searchable searchable(const TileData& tile);

/// The number that it has in its Tiled map, or else its own id.
std::string shownId(const Entity& entity);

/// A search, as in `class:door target=house`. Any text is one; docs/finding.md has the syntax.
class Query {
public:
    /// `project` gives the names of the levels and clips that values refer to, and must last.
    Query(const Project& project, std::string_view text);

    bool empty() const { return m_terms.empty(); }
    /// Whether every term holds.
    bool matches(const Searchable& thing) const;
    /// The first property for which a term holds.
    std::optional<Property> matchingProperty(const Searchable& thing) const;

private:
    enum class Test { Word, Is, Name, Class, Prefab, Layer, Level, Id, Has, Compare };

    struct Term {
        Test test = Test::Word;
        bool negated = false;
        /// These two have their case folded.
        std::string property;
        std::string text;
        /// Of `Compare`: one of = ~ < >.
        char relation = '=';
        std::optional<double> number;
    };

    static Term parseTerm(std::string_view head, char sign, std::string_view rest);
    bool holds(const Term& term, const Searchable& thing) const;
    bool holds(const Term& term, std::string_view name, const Value& value) const;
    bool valueMatches(const Term& term, const Value& value) const;
    std::optional<Property> findProperty(const Term& term, const Searchable& thing) const;

    const Project* m_project;
    std::vector<Term> m_terms;
};

} // namespace tilestride
