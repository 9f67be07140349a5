#pragma once

#include "core/base/result.h"
#include "ui/context/editor_context.h"

#include <QCoreApplication>

namespace tilestride {
struct ExportOptions;
}

namespace tilestride::ui {

/// Writes the project for games and other programs. A call that fails tells the user why; then, or
/// if the user cancels, it returns false and all files are as they were.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    explicit Exporter(EditorContext& context) : m_context(context) {}

    bool exportAs();
    /// To the same file and with the same options as last time, if there was one.
    bool exportAgain();
    /// If the project is to be exported on every save.
    void followSave();
    /// For another project.
    void forgetLosses() { m_knownLosses.clear(); }

private:
    /// The warnings, if it was written.
    std::optional<Warnings> write(const std::filesystem::path& file, const ExportOptions& options);
    void tellNewLosses(Warnings losses);

    EditorContext& m_context;
    /// What the user has been told that the export leaves out, and is not told again.
    Warnings m_knownLosses;
};

} // namespace tilestride::ui
