#include "ui/project/recovery/held_copy.h"

#include "core/io/file/folders.h"
#include "core/io/formats/formats.h"
#include "ui/kit/context/conversions.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <chrono>
#include <set>

namespace tilestride::ui {
namespace {

QDateTime toDateTime(std::filesystem::file_time_type time) {
    const auto fromNow = time - std::filesystem::file_time_type::clock::now();
    return QDateTime::currentDateTime().addMSecs(
        std::chrono::duration_cast<std::chrono::milliseconds>(fromNow).count());
}

LeftWork describeLeftWork(const std::shared_ptr<HeldCopy>& copy) {
    // Work that has lost its origin is still worth having.
    LeftWork work{copy, copy->files.readOrigin().value_or(WorkOrigin()), {}};
    if (const auto copied = copy->files.lastChange()) {
        work.time = toDateTime(*copied);
        work.isOriginNewer =
            !work.origin.file.empty() && stampsOf(work.origin.file).lastChange() > copied;
    }
    return work;
}

/// Also of those that have only their lock left.
std::set<QString> namesOfCopies() {
    std::set<QString> names;
    for (const QFileInfo& entry : QDir(toQt(recoveryFolder())).entryInfoList()) {
        if (!QUuid::fromString(entry.baseName()).isNull()) {
            names.insert(entry.baseName());
        }
    }
    return names;
}

} // namespace

std::filesystem::path recoveryFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) /
           "recovery";
}

HeldCopy::HeldCopy(const std::filesystem::path& folder)
    : files(folder), lock(toQt(folder) + ".lock") {}

Result<> HeldCopy::write(const Project& project, const WorkOrigin& origin,
                         const std::optional<Project>& stored) {
    const std::filesystem::path lockFile = toPath(lock.fileName());
    return makeFolders(lockFile.parent_path()).and_then([&]() -> Result<> {
        if (!lock.isLocked() && !lock.tryLock()) {
            return failure({lockFile, {}, "it cannot be written: the disk may be full or locked"});
        }
        return files.write(project, origin, stored);
    });
}

std::vector<LeftWork> claimLeftWork() {
    std::vector<LeftWork> found;
    for (const QString& name : namesOfCopies()) {
        const auto copy = std::make_shared<HeldCopy>(recoveryFolder() / toPath(name));
        if (!copy->lock.tryLock()) {
            continue;
        }
        if (copy->files.isWhole()) {
            found.push_back(describeLeftWork(copy));
        } else {
            copy->files.remove();
        }
    }
    std::ranges::sort(found, [](const LeftWork& a, const LeftWork& b) { return a.time > b.time; });
    return found;
}

} // namespace tilestride::ui
