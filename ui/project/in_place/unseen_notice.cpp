#include "ui/project/in_place/unseen_notice.h"

#include "core/edit/workspace.h"
#include "core/io/in_place/in_place_storage.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <algorithm>

namespace tilestride::ui {

UnseenNotice::UnseenNotice(EditorContext& context) : QObject(&context.files), m_context(context) {
    constexpr std::chrono::milliseconds pause(250);
    m_delay.setSingleShot(true);
    m_delay.setInterval(pause);
    connect(&m_delay, &QTimer::timeout, this, &UnseenNotice::look);
    connect(&context.files, &FileController::leaving, this, [this] {
        m_worker.cancel();
        m_told.clear();
    });
    listen(context.workspace.document.historyChanged, this, [this] {
        if (m_context.files.isInPlace() && m_context.workspace.document.isModified()) {
            m_delay.start();
        }
    });
}

void UnseenNotice::look() {
    const FileController& files = m_context.files;
    // With changes on disk to come, the answer would be about those too.
    if (!files.isInPlace() || files.hasChangedOnDisk()) {
        return;
    }
    m_worker.start(
        [this, storage = &files.storage(), file = files.path(),
         project = m_context.workspace.project(),
         previous = files.storedProject()](const std::stop_token& stop) -> QuietWorker::Reply {
            // If it fails, so will the save, which says why.
            auto unseen =
                stop.stop_requested()
                    ? std::vector<std::string>()
                    : storage->unseen(file, project, previous).value_or(std::vector<std::string>());
            return [this, unseen = std::move(unseen)] { tell(unseen); };
        },
        [](const Error&) {});
}

void UnseenNotice::tell(const std::vector<std::string>& unseen) {
    const auto fresh = std::ranges::find_if(
        unseen, [this](const std::string& each) { return !m_told.contains(each); });
    if (fresh != unseen.end()) {
        m_context.shell.showMessage(
            tr("Your game will not see %1. It is kept in %2.")
                .arg(toQt(*fresh), toQt(sidecarOf(m_context.files.path()).filename())));
    }
    m_told = {unseen.begin(), unseen.end()};
}

} // namespace tilestride::ui
