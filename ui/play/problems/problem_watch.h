#pragma once

#include "core/solve/problems/project_checker.h"
#include "ui/kit/tasks/quiet_worker.h"

#include <QObject>
#include <QTimer>

namespace tilestride {
class Document;
} // namespace tilestride

namespace tilestride::ui {

class LevelVerdicts;
class ProjectScripts;

/// Keeps the list of a document's problems up to date, on a thread of its own.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    ProblemWatch(const Document& document, const LevelVerdicts& verdicts, QObject* parent);

    /// Errors first.
    const Problems& problems() const { return m_problems; }
    /// The version that has these problems.
    const Project& project() const { return m_project; }
    /// False from an edit until the list has caught up with it.
    bool isCurrent() const { return m_isCurrent; }

    /// Cancels the check that is running, and starts another once edits pause.
    void checkSoon();
    /// Those whose checks run with ours. It may be null.
    void setScripts(std::shared_ptr<const ProjectScripts> scripts);

signals:
    void changed();

private:
    void start();
    void take(Project project, CheckReport report);
    void addVerdicts();

    const Document& m_document;
    const LevelVerdicts& m_verdicts;
    std::shared_ptr<const ProjectScripts> m_scripts;
    Project m_project;
    CheckReport m_report;
    Problems m_problems;
    bool m_isCurrent = false;

    QTimer m_pause;
    /// Batches verdicts that arrive close together.
    QTimer m_verdictPause;
    /// Only the worker's thread touches it.
    ProjectChecker m_checker;
    /// Last, so that its job has ended before the checker goes.
    QuietWorker m_worker;
};

} // namespace tilestride::ui
