#pragma once

#include "ui/kit/context/editor_context.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <vector>

class QWidget;

/// File dialogs that start in the folder last used.
namespace tilestride::ui {

/// "Images (*.png ...)", for every kind that can be read.
QString imageFileFilter();

std::optional<std::filesystem::path> askForFileToOpen(EditorContext& context, const QString& title,
                                                      const QString& filter);

std::optional<std::filesystem::path> askForFolder(EditorContext& context, const QString& title);
/// Empty if the user cancels.
std::vector<std::filesystem::path> askForFilesToOpen(EditorContext& context, const QString& title,
                                                     const QString& filter);

/// A name with no ending gets that of the chosen filter, before the question of overwriting.
/// `suggestion` may be a bare name.
std::optional<std::filesystem::path> askForFileToWrite(EditorContext& context, const QString& title,
                                                       const QString& filter,
                                                       const std::filesystem::path& suggestion);

/// For a file that no file dialog has asked about.
bool confirmReplacingFile(QWidget* parent, const QString& question);

} // namespace tilestride::ui
