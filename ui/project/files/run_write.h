#pragma once

#include "core/io/output/output.h"
#include "ui/kit/tasks/run_task.h"

namespace tilestride::ui {

/// In the user's data folder, for the window and the command line alike.
WriteLog userWriteLog();

/// Asks about the files that stopped a write.
bool confirmReplacing(QWidget* parent, const Error& refusal);

/// Runs `write(output)` as a task. If the guard finds files in the way, it asks the user and tries
/// again. Nothing if the user cancels or declines.
template <class Write, class T = std::invoke_result_t<Write, const Output&>>
std::optional<T> runWrite(QWidget* parent, const QString& title, const std::filesystem::path& file,
                          WriteGuard guard, const Write& write) {
    while (true) {
        std::optional<T> result = runTask(parent, title, [=](const Progress& progress) {
            return write(Output(file, guard, progress));
        });
        if (!result || *result || result->error().inTheWay.empty()) {
            return result;
        }
        if (!confirmReplacing(parent, result->error())) {
            return std::nullopt;
        }
        for (const std::filesystem::path& agreed : result->error().inTheWay) {
            guard.allow(agreed);
        }
    }
}

} // namespace tilestride::ui
