#pragma once

#include "core/io/ldtk/reading.h"

namespace tilestride::ldtk {

/// A tile of ours, and the size of its picture.
struct CutTile {
    TileRef tile;
    Size size;
};

/// Its columns and rows. LDtk also counts a last one that is cut short.
Size gridOf(const Slicing& slicing, Size image);

/// Makes tilesheets of a project's tilesets. LDtk can show any rectangle of a tileset; one that is
/// not a whole tile becomes a tile of a collection beside the atlas.
class Tilesets {
public:
    Tilesets(const JsonCursor& definitions, Reading& reading);

    /// For a layer that names a tileset which the project lacks, so that its cells are kept.
    void ensure(Uid uid, int tileSide, const JsonCursor& user);
    bool contains(Uid uid) const { return m_tilesets.contains(uid); }
    /// These five need the tileset to be there.
    TileKey keyOf(Uid uid, int number) const { return m_tilesets.at(uid).keyOf(number); }
    TileRef tileNumbered(Uid uid, int number);
    bool isOpaque(Uid uid, int number) const;
    Size tileSize(Uid uid) const { return m_tilesets.at(uid).atlas.slicing.tileSize; }
    CutTile cut(Uid uid, const Rect& pixels);

    /// The tile for a tileset and a rectangle, as entities and fields store them.
    std::optional<CutTile> tileAt(const JsonCursor& stored);
    /// As `tileAt`, for a field's default, which is the text "x,y,width,height".
    std::optional<CutTile> tileSpelled(Uid uid, const JsonCursor& stored);
    /// As `tileAt`, but nothing for LDtk's built-in icons, which have no file.
    std::optional<CutTile> pictureAt(const JsonCursor& stored);
    /// As `pictureAt`, for early files, which give a tile's number.
    std::optional<CutTile> pictureNumbered(Uid uid, int number);

    /// Puts the tilesheets first in the project, but not those without an image that nothing uses.
    void finish();

private:
    struct Tileset {
        Tilesheet atlas;
        Tilesheet parts;

        int columns = 1;
        std::map<std::tuple<int, int, int, int>, TileKey> partKeys;
        /// A "1" for each tile that has no translucent pixel.
        std::string opaque;
        bool used = false;

        TileKey keyOf(int number) const { return {number % columns, number / columns}; }
    };

    Tileset& add(Uid uid, const std::string& name);
    void read(const JsonCursor& definition, const JsonCursor& definitions);

    Reading& m_reading;
    std::map<Uid, Tileset> m_tilesets;
};

} // namespace tilestride::ldtk
