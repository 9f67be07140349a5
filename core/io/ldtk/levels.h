#pragma once

#include "core/io/ldtk/layers.h"

namespace tilestride::ldtk {

/// Reads levels, from the project's file or from their own.
class Levels {
public:
    /// `cellSize` is for a level that has no cells.
    Levels(const JsonCursor& root, Size cellSize, Reading& reading, Tilesets& tilesets);

    /// Nothing for one that was not asked for, or whose own file cannot be read.
    std::optional<Level> read(const JsonCursor& stored);
    void finish() { m_layers.finish(); }

private:
    Level readContent(const JsonCursor& stored);

    Size m_cellSize;
    Reading& m_reading;
    Fields m_fields;
    Layers m_layers;
};

} // namespace tilestride::ldtk
