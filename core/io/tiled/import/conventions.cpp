#include "core/io/tiled/import/conventions.h"

#include "core/base/text.h"
#include "core/io/tiled/sheets/notes.h"

#include <array>

namespace tilestride::tiled {
namespace {

/// The strongest first.
constexpr std::array<std::pair<std::string_view, CollisionKind>, 4> collisionNames{{
    {"hazard", CollisionKind::Hazard},
    {"oneway", CollisionKind::OneWay},
    {"solid", CollisionKind::Solid},
    {"collides", CollisionKind::Solid},
}};

constexpr std::string_view collisionNote = "tiled.note.collisionProperty";

} // namespace

std::optional<CollisionKind> collisionNamed(std::string_view name) {
    for (const auto& [known, kind] : collisionNames) {
        if (equalsIgnoringCase(name, known)) {
            return kind;
        }
    }
    return std::nullopt;
}

std::optional<CollisionKind> takeCollision(Properties& properties, Foreign& foreign) {
    for (const auto& [name, kind] : collisionNames) {
        for (const Property& property : properties) {
            if (equalsIgnoringCase(property.name, name) && property.value == Value{true}) {
                properties.remove(foreign[std::string(collisionNote)] = property.name);
                return kind;
            }
        }
    }
    return std::nullopt;
}

void markLayerCollision(Properties& properties, const Foreign& foreign,
                        std::optional<CollisionKind> kind) {
    const std::string_view spelling = noted(foreign, collisionNote);
    for (const auto& [name, named] : collisionNames) {
        if (named == kind) {
            properties.set(collisionNamed(spelling) == kind ? spelling : name, {true});
            return;
        }
        // A stronger mark, left among the properties, would win when the map is read.
        for (const Properties all = properties; const Property& property : all) {
            if (equalsIgnoringCase(property.name, name) && property.value == Value{true}) {
                properties.set(property.name, {false});
            }
        }
    }
}

} // namespace tilestride::tiled
