#pragma once

#include "core/io/image/bitmap.h"
#include "core/model/tilesheet.h"

#include <map>

namespace tilestride {

/// Pictures that are made for an export, and have no file until `shipPictures` gives them one.
class GeneratedPictures {
public:
    /// The project uses the result as it would any image. `name` is free text, which the file is
    /// named after.
    ImageRef add(std::string_view name, Bitmap bitmap);
    /// Null for an image that is not one of these.
    const Bitmap* find(const std::filesystem::path& image) const;
    /// Of one of these or of a file, with its colour key made transparent.
    Result<Bitmap> pixelsOf(const ImageRef& image) const;
    /// Whether it is one of these, or its file is there.
    bool canFind(const ImageRef& image) const;

private:
    std::map<std::filesystem::path, Bitmap> m_bitmaps;
};

} // namespace tilestride
