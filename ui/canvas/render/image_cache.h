#pragma once

#include "core/base/result.h"
#include "core/model/tilesheet.h"

#include <QCache>
#include <QImage>
#include <QObject>

#include <map>

namespace tilestride::ui {

/// Premultiplied, and ready to draw. Of a sprite file, its frames side by side.
Result<QImage> loadImage(const std::filesystem::path& path);

/// The pixels behind the model's image references, each read once.
class ImageCache : public QObject {
    Q_OBJECT

public:
    /// Null if the file cannot be read.
    QImage image(const ImageRef& reference, Color tint = Color::white());
    /// As the file has it, or why it cannot be read.
    const Result<QImage>& file(const std::filesystem::path& path);
    /// Of the files that were asked for and could not be read.
    Warnings problems() const;

    /// The file is read again when next needed.
    void forget(const std::filesystem::path& path);
    /// For a file that was just read anew.
    void replace(const std::filesystem::path& path, const QImage& image);
    void clear();

signals:
    /// What was drawn before may look different now.
    void changed();

private:
    QImage arranged(const ImageRef& reference);

    std::map<std::filesystem::path, Result<QImage>> m_files;
    /// Of sprite files whose frames do not simply lie side by side.
    std::map<std::filesystem::path, std::map<FrameArrangement, QImage>> m_arranged;
    /// Keyed and tinted copies, costed in KiB.
    QCache<QString, QImage> m_variants{qsizetype{1} << 20};
};

} // namespace tilestride::ui
