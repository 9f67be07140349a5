#pragma once

#include "ui/kit/context/editor_context.h"
#include "ui/kit/tasks/quiet_worker.h"

#include <QTimer>

#include <set>
#include <string>
#include <vector>

namespace tilestride::ui {

/// Says so when an edit of another program's project is one that its files cannot hold.
class UnseenNotice : public QObject {
    Q_OBJECT

public:
    explicit UnseenNotice(EditorContext& context);

private:
    void look();
    void tell(const std::vector<std::string>& unseen);

    EditorContext& m_context;
    QTimer m_delay;
    std::set<std::string> m_told;
    QuietWorker m_worker;
};

} // namespace tilestride::ui
