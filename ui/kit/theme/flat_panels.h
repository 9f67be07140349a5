#pragma once

#include <QStyleOption>

/// How the flat style paints what surrounds the controls: menus, bars, tabs and dividers.
namespace tilestride::ui::flat {

void drawMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& option);
void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& option, const QStyle& style,
                  const QWidget* widget);
void drawToolBar(QPainter& painter, const QStyleOptionToolBar& option);
void drawToolBarHandle(QPainter& painter, const QStyleOption& option);
void drawToolBarSeparator(QPainter& painter, const QStyleOption& option);
void drawTab(QPainter& painter, const QStyleOptionTab& option);
void drawTabClose(QPainter& painter, const QStyleOption& option);
void drawHeader(QPainter& painter, const QStyleOption& option);
void drawBranch(QPainter& painter, const QStyleOption& option);
void drawSplitter(QPainter& painter, const QStyleOption& option);

} // namespace tilestride::ui::flat
