#include "ui/kit/theme/editor_colors.h"

#include <QPalette>

namespace tilestride::ui {

EditorColors editorColors(const QPalette& palette) {
    const bool isDark = palette.color(QPalette::Window).lightness() < 128;
    const auto pick = [isDark](QRgb dark, QRgb light) { return QColor(isDark ? dark : light); };
    return {
        .canvas = pick(0x16171b, 0xd3d7de),
        .levelBackground = pick(0x252932, 0xf7f8fa),
        .checkerLight = pick(0x393d45, 0xffffff),
        .checkerDark = pick(0x2e3138, 0xe2e4e9),
        .grid = isDark ? QColor(255, 255, 255, 28) : QColor(0, 0, 0, 34),
        .levelBorder = pick(0x737b8a, 0x737b8a),
        .selection = pick(0x5c9dff, 0x2166dd),
        .handle = pick(0xffffff, 0xffffff),
        .solid = pick(0x4cc3d9, 0x0d8aa3),
        .oneWay = pick(0xf2c14e, 0xc08400),
        .hazard = pick(0xff5d66, 0xdc2f3c),
        .playhead = pick(0xff7a59, 0xd9451c),
        .keyframe = pick(0xf2c14e, 0xb57900),
        .good = pick(0x69cf8e, 0x18763c),
        .warning = pick(0xf0b84d, 0x8f5c00),
        .error = pick(0xff8085, 0xc22733),
        .dimText = pick(0x99a0ad, 0x626a78),
    };
}

} // namespace tilestride::ui
