#pragma once

#include <QMessageBox>

namespace tilestride {
struct ProjectMerge;
} // namespace tilestride

namespace tilestride::ui {

/// What to do about a project that has changed both on disk and here.
class ReloadQuestion : public QMessageBox {
    Q_OBJECT

public:
    /// The first two keep all the changes that do not clash. The last is for when nobody is asked.
    enum class Answer { PreferOurs, PreferTheirs, OnlyTheirs, Later, NotNeeded };

    ReloadQuestion(const QString& fileName, const ProjectMerge& merge, QWidget* parent);

    Answer ask();

private:
    static QString listOfClashes(const ProjectMerge& merge);
    QPushButton* offer(Answer answer, const QString& text, const QString& tip, ButtonRole role);

    Answer m_answer = Answer::Later;
};

} // namespace tilestride::ui
