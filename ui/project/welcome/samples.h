#pragma once

#include <QImage>

#include <filesystem>
#include <vector>

namespace tilestride::ui {

struct Sample {
    std::filesystem::path file;
    QString name;
    /// The start of its first level.
    QImage picture;
};

/// Those of `sampleFiles` that open, each read and drawn.
std::vector<Sample> findSamples(QSize pictureSize);

} // namespace tilestride::ui
