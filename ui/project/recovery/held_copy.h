#pragma once

#include "core/io/storage/recovery_copy.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace tilestride::ui {

/// In the user's data folder. It need not exist.
std::filesystem::path recoveryFolder();

/// A recovery copy, and the lock that keeps other editors from it for as long as this one runs.
struct HeldCopy {
    /// Touches no file yet.
    explicit HeldCopy(const std::filesystem::path& folder);

    /// Takes the lock first, if need be.
    Result<> write(const Project& project, const WorkOrigin& origin,
                   const std::optional<Project>& stored);

    RecoveryCopy files;
    QLockFile lock;
};

/// What an editor that no longer runs has left.
struct LeftWork {
    std::shared_ptr<HeldCopy> copy;
    WorkOrigin origin;
    QDateTime time;
    bool isOriginNewer = false;
};

/// The latest first. Clears away the remains of copies that were never whole.
std::vector<LeftWork> claimLeftWork();

} // namespace tilestride::ui
