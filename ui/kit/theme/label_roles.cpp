#include "ui/kit/theme/label_roles.h"

#include "ui/kit/theme/editor_colors.h"

#include <QApplication>
#include <QLabel>
#include <QVariant>

namespace tilestride::ui {
namespace {

// Marks a label that has to be reset when its role is taken away.
constexpr const char* styledProperty = "styledByRole";
constexpr qreal titleScale = 1.7;

QColor roleColor(const QString& role) {
    const EditorColors colors = editorColors(QApplication::palette());
    if (role == u"hint") {
        return colors.dimText;
    }
    if (role == u"error") {
        return colors.error;
    }
    if (role == u"warning") {
        return colors.warning;
    }
    return {};
}

QFont roleFont(const QString& role) {
    QFont font;
    if (role == u"heading" || role == u"title") {
        font.setWeight(QFont::DemiBold);
    }
    // Not by colour alone.
    if (role == u"warning" || role == u"error") {
        font.setItalic(true);
    }
    if (role == u"title") {
        font.setPointSizeF(QFontInfo(font).pointSizeF() * titleScale);
    }
    return font;
}

} // namespace

void applyLabelRole(QLabel& label) {
    const QString role = label.property(labelRoleProperty).toString();
    if (role.isEmpty() && !label.property(styledProperty).toBool()) {
        return;
    }
    label.setProperty(styledProperty, !role.isEmpty());

    QPalette palette;
    if (const QColor color = roleColor(role); color.isValid()) {
        // Inside a view a label paints with Text rather than WindowText.
        for (const auto colorRole : {QPalette::WindowText, QPalette::Text}) {
            palette.setColor(QPalette::Active, colorRole, color);
            palette.setColor(QPalette::Inactive, colorRole, color);
        }
    }
    label.setPalette(palette);
    label.setFont(roleFont(role));
}

} // namespace tilestride::ui
