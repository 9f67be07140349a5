#pragma once

#include "core/io/ldtk/fields.h"

namespace tilestride::ldtk {

/// Adds a prefab to the project for each definition of an entity, and reads instances of them.
class Entities {
public:
    /// The project must have its built-in prefabs: a definition with the name of one that needs no
    /// setting up, such as `Player`, takes its place and its behaviour.
    Entities(const JsonCursor& definitions, Reading& reading, Tilesets& tilesets);

    Entity read(const JsonCursor& instance);

private:
    struct Kind {
        Prefab prefab;
        /// Also for a picture that one of its fields gives it.
        Components pictureFields;
    };

    void define(const JsonCursor& definition);
    Prefab& prefabNamed(const std::string& name);

    Reading& m_reading;
    Tilesets& m_tilesets;
    Fields m_fields;
    std::map<Uid, Kind> m_kinds;
};

} // namespace tilestride::ldtk
