#include "core/edit/find/query.h"

#include "core/base/text.h"
#include "core/edit/ops/property_ops.h"
#include "core/io/codecs/text.h"
#include "core/io/tiled/objects/kept_ids.h"
#include "core/io/tiled/sheets/notes.h"

namespace tilestride {
namespace {

/// Nearly all names are ASCII, and are compared without a copy.
bool containsFolded(std::string_view text, std::string_view folded) {
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte > 127; })) {
        return foldedCase(text).find(folded) != std::string::npos;
    }
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : +c; };
    return folded.empty() || !std::ranges::search(text, folded, {}, lower).empty();
}

bool equalsFolded(std::string_view text, std::string_view folded) {
    return text.size() == folded.size() && containsFolded(text, folded);
}

struct QueryWord {
    std::string head;
    /// The first sign outside quotes, if there is one.
    char sign = 0;
    std::string rest;
    bool negated = false;
};

std::vector<QueryWord> wordsOfQuery(std::string_view text) {
    std::vector<QueryWord> words(1);
    bool quoted = false;
    for (const char c : text) {
        QueryWord& word = words.back();
        if (c == '"') {
            quoted = !quoted;
        } else if (!quoted && (c == ' ' || c == '\t')) {
            words.emplace_back();
        } else if (!quoted && c == '-' && word.head.empty() && word.sign == 0) {
            word.negated = true;
        } else if (!quoted && word.sign == 0 && !word.head.empty() &&
                   std::string_view(":=~<>").find(c) != std::string_view::npos) {
            word.sign = c;
        } else {
            (word.sign == 0 ? word.head : word.rest) += c;
        }
    }
    std::erase_if(words, [](const QueryWord& word) { return word.head.empty(); });
    return words;
}

} // namespace

Searchable searchable(const Project& project, const Level& level, const Layer& layer,
                      const Entity& entity) {
    return {"object",
            entity.name,
            entity.className,
            &entity.properties,
            project.prefabs.find(entity.prefab),
            &entity,
            &layer,
            &level};
}

Searchable searchable(const Level& level, const Layer& layer) {
    return {"layer",           layer.name, tiled::notedClass(layer.foreign),
            &layer.properties, nullptr,    nullptr,
            nullptr,           &level};
}

Searchable searchable(const Level& level) {
    return {"level", level.name, tiled::notedClass(level.foreign), &level.properties};
}

Searchable searchable(const Prefab& prefab) {
    return {"prefab", prefab.name, prefab.className, &prefab.properties};
}

Searchable searchable(const TileData& tile) {
    return {"tile", {}, tile.className, &tile.properties};
}

std::string shownId(const Entity& entity) {
    const int kept = tiled::keptId(entity.foreign, entity.id.value);
    return kept != 0 ? std::to_string(kept) : entity.id.toString();
}

Query::Query(const Project& project, std::string_view text) : m_project(&project) {
    for (const QueryWord& word : wordsOfQuery(foldedCase(text))) {
        m_terms.push_back(parseTerm(word.head, word.sign, word.rest));
        m_terms.back().negated = word.negated;
    }
}

Query::Term Query::parseTerm(std::string_view head, char sign, std::string_view rest) {
    static const std::map<std::string_view, Test> tests{
        {"is", Test::Is},         {"name", Test::Name},   {"class", Test::Class},
        {"prefab", Test::Prefab}, {"layer", Test::Layer}, {"level", Test::Level},
        {"id", Test::Id},         {"has", Test::Has}};
    if (sign == 0) {
        return {.text = std::string(head), .relation = '~'};
    }
    if (const auto known = tests.find(head); sign == ':' && known != tests.end()) {
        return {.test = known->second, .property = std::string(rest), .text = std::string(rest)};
    }
    return {.test = Test::Compare,
            .property = std::string(head),
            .text = std::string(rest),
            .relation = sign == ':' ? '~' : sign,
            .number = parseNumber(rest)};
}

bool Query::matches(const Searchable& thing) const {
    return std::ranges::all_of(
        m_terms, [&](const Term& term) { return holds(term, thing) != term.negated; });
}

std::optional<Property> Query::matchingProperty(const Searchable& thing) const {
    for (const Term& term : m_terms) {
        const bool readsProperties =
            term.test == Test::Word || term.test == Test::Has || term.test == Test::Compare;
        if (auto found = readsProperties ? findProperty(term, thing) : std::nullopt) {
            return found;
        }
    }
    return std::nullopt;
}

bool Query::holds(const Term& term, const Searchable& thing) const {
    const auto isIn = [&](std::string_view text) {
        return !text.empty() && containsFolded(text, term.text);
    };
    const auto isInNameOf = [&](const auto* owner) { return owner && isIn(owner->name); };
    switch (term.test) {
    case Test::Word:
        return isIn(thing.name) || isIn(thing.className) || isInNameOf(thing.prefab) ||
               findProperty(term, thing);
    case Test::Is:
        return thing.kind.starts_with(term.text);
    case Test::Name:
        return isIn(thing.name);
    case Test::Class:
        return isIn(thing.className) || (thing.className.empty() && isInNameOf(thing.prefab));
    case Test::Prefab:
        return isInNameOf(thing.prefab);
    case Test::Layer:
        return isInNameOf(thing.layer);
    case Test::Level:
        return isInNameOf(thing.level);
    case Test::Id:
        return thing.entity &&
               (shownId(*thing.entity) == term.text || thing.entity->id.toString() == term.text);
    case Test::Has:
    case Test::Compare:
        break;
    }
    return findProperty(term, thing).has_value();
}

std::optional<Property> Query::findProperty(const Term& term, const Searchable& thing) const {
    const auto findIn = [&](const Properties& own, const Properties* over) -> const Property* {
        const auto* found = std::ranges::find_if(own, [&](const Property& property) {
            return holds(term, property.name, property.value) &&
                   (!over || !over->contains(property.name));
        });
        return found != own.end() ? found : nullptr;
    };
    const Property* found = findIn(*thing.properties, nullptr);
    if (!found && thing.prefab) {
        found = findIn(thing.prefab->properties, thing.properties);
    }
    // A field of a component, such as a door's level, counts where it is asked for by name.
    if (!found && thing.entity && term.test != Test::Word) {
        for (const auto& [name, fields] : thing.entity->components) {
            found = found ? found : findIn(fields, nullptr);
        }
    }
    return found ? std::optional(*found) : std::nullopt;
}

bool Query::holds(const Term& term, std::string_view name, const Value& value) const {
    const bool isNamed = term.test == Test::Word ? containsFolded(name, term.text)
                                                 : equalsFolded(name, term.property);
    if (term.test == Test::Word
            ? isNamed || valueMatches(term, value)
            : isNamed && (term.test == Test::Has || valueMatches(term, value))) {
        return true;
    }
    const auto* object = value.as<ClassValue>();
    return object && std::ranges::any_of(object->members, [&](const Property& member) {
               return holds(term, member.name, member.value);
           });
}

bool Query::valueMatches(const Term& term, const Value& value) const {
    if (const auto* list = value.as<ListValue>()) {
        return std::ranges::any_of(*list,
                                   [&](const Value& item) { return valueMatches(term, item); });
    }
    if (const auto number = value.number(); number && term.number && term.relation != '~') {
        return term.relation == '<'   ? *number < *term.number
               : term.relation == '>' ? *number > *term.number
                                      : *number == *term.number;
    }
    const auto matchesText = [&](std::string_view text) {
        return term.relation == '~' ? containsFolded(text, term.text)
                                    : term.relation == '=' && equalsFolded(text, term.text);
    };
    const auto matchesName = [&](const auto* named) { return named && matchesText(named->name); };
    if (const auto* level = value.as<LevelId>()) {
        return matchesName(m_project->levels.find(*level));
    }
    if (const auto* clip = value.as<ClipId>()) {
        return matchesName(m_project->clips.find(*clip));
    }
    if (const auto* chosen = value.as<EnumValue>()) {
        return std::ranges::any_of(split(chosen->choice, ','), matchesText);
    }
    if (const auto* file = value.as<std::filesystem::path>()) {
        return matchesText(toUtf8(file->filename()));
    }
    const auto* text = value.as<std::string>();
    return text ? matchesText(*text) : matchesText(plainTextOf(value));
}

} // namespace tilestride
