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

/// The sample projects installed with the program, the platformer first.
std::vector<std::filesystem::path> sampleFiles();
bool isSample(const std::filesystem::path& file);
/// Those of them that open, each read and drawn.
std::vector<Sample> findSamples(QSize pictureSize);

} // namespace tilestride::ui
