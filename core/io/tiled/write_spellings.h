#pragma once

#include "core/io/tiled/spellings.h"

/// What both of Tiled's syntaxes say alike. `fields` is an `XmlWriter` or a `JsonRecord`.
namespace tilestride::tiled {

/// Its lattice and its sizes.
void writeMapHead(auto& fields, const Map& map) {
    const Lattice& lattice = map.lattice;
    fields.set("orientation", spelling::spell(spelling::orientation, lattice.orientation))
        .set("renderorder", spelling::spell(spelling::renderOrder, lattice.drawOrder));
    const bool hexagonal = lattice.orientation == Orientation::Hexagonal;
    if (hexagonal) {
        fields.set("hexsidelength", lattice.hexSide);
    }
    if (hexagonal || lattice.orientation == Orientation::Staggered) {
        fields.set("staggeraxis", spelling::spell(spelling::staggerAxis, lattice.staggerAxis))
            .set("staggerindex", lattice.staggerEven ? "even" : "odd");
    }
    fields.set("width", map.size.width)
        .set("height", map.size.height)
        .set("tilewidth", map.tileSize.width)
        .set("tileheight", map.tileSize.height)
        .set("infinite", map.infinite);
}

} // namespace tilestride::tiled
