#pragma once

#include "core/io/tiled/tmj/writing/json_record.h"

/// What maps, tilesets and templates are all made of. Paths are written relative to `folder`.
namespace tilestride::tiled::tmj {

/// Adds the part's class, its properties and what it kept. Not for objects and tiles.
Json finishPart(JsonRecord& record, const Part& part, const std::filesystem::path& folder);

void addImage(JsonRecord& owner, const ImageRef& image, const std::filesystem::path& folder);

/// Of an instance, only what differs from `pattern`: its template's object, if that is known.
Json objectJson(const Object& object, const std::filesystem::path& folder,
                const Object* pattern = nullptr);

} // namespace tilestride::tiled::tmj
