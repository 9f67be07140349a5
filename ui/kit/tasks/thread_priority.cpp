#include "ui/kit/tasks/thread_priority.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tilestride::ui {

void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    // Here Qt's low priority does nothing, and its idle one would starve on a busy machine.
    constexpr int niceness = 5;
    const int ofWindow = getpriority(PRIO_PROCESS, static_cast<id_t>(getpid()));
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), ofWindow + niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace tilestride::ui
