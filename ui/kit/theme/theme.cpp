#include "ui/kit/theme/theme.h"

#include "ui/kit/theme/flat_style.h"
#include "ui/kit/theme/label_roles.h"
#include "ui/kit/theme/theme_palette.h"

#include <QApplication>
#include <QLabel>
#include <QToolTip>

namespace tilestride::ui {

void applyTheme(Theme theme) {
    // The style takes every colour from the palette, so one instance serves both themes.
    if (!qobject_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
    }

    const QPalette palette = themePalette(theme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    // A coloured label has a palette of its own, which the new one does not override.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* label = qobject_cast<QLabel*>(widget)) {
            applyLabelRole(*label);
        }
    }
}

} // namespace tilestride::ui
