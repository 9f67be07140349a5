#pragma once

#include <QTextBrowser>

namespace tilestride::ui {

/// Shows Markdown files with their pictures, and follows the links between them.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    /// A link led to a file that is not there.
    void linkFailed(const QString& fileName);

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow(const QUrl& link);
    void dress();
};

} // namespace tilestride::ui
