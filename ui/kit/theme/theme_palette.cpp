#include "ui/kit/theme/theme_palette.h"

#include <array>

namespace tilestride::ui {
namespace {

struct RoleColor {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr auto enabledColors = std::to_array<RoleColor>({
    {QPalette::Window, 0x282b31, 0xf1f2f5},      {QPalette::WindowText, 0xdfe2e8, 0x23272f},
    {QPalette::Base, 0x1f2126, 0xffffff},        {QPalette::AlternateBase, 0x25282e, 0xf6f7f9},
    {QPalette::Text, 0xdfe2e8, 0x23272f},        {QPalette::PlaceholderText, 0x99a0ad, 0x626a78},
    {QPalette::Button, 0x363a43, 0xfcfcfd},      {QPalette::ButtonText, 0xdfe2e8, 0x23272f},
    {QPalette::BrightText, 0xffffff, 0xffffff},  {QPalette::Light, 0x535965, 0xffffff},
    {QPalette::Midlight, 0x3d424c, 0xe6e8ec},    {QPalette::Mid, 0x464b56, 0xc0c5ce},
    {QPalette::Dark, 0x17181c, 0xd0d4db},        {QPalette::Shadow, 0x0d0e10, 0x8b919c},
    {QPalette::Highlight, 0x3869c9, 0x2f6bd8},   {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link, 0x86b4ff, 0x1c56bd},        {QPalette::LinkVisited, 0xbba4f5, 0x6b42b8},
    {QPalette::ToolTipBase, 0x3a3f49, 0xffffff}, {QPalette::ToolTipText, 0xf0f2f5, 0x23272f},
});

constexpr auto disabledColors = std::to_array<RoleColor>({
    {QPalette::WindowText, 0x747b88, 0x8d939e},
    {QPalette::Text, 0x747b88, 0x8d939e},
    {QPalette::ButtonText, 0x747b88, 0x8d939e},
    {QPalette::PlaceholderText, 0x5f6571, 0xa6abb4},
    {QPalette::Base, 0x25282d, 0xf4f5f7},
    {QPalette::Button, 0x2c2f36, 0xf1f2f5},
    {QPalette::Mid, 0x383c45, 0xd6d9df},
    {QPalette::Highlight, 0x464b56, 0xc9cdd5},
    {QPalette::HighlightedText, 0xa5abb6, 0x626a78},
});

} // namespace

QPalette themePalette(Theme theme) {
    const auto pick = [theme](const RoleColor& entry) {
        return QColor(theme == Theme::Dark ? entry.dark : entry.light);
    };
    QPalette palette;
    for (const RoleColor& entry : enabledColors) {
        palette.setColor(entry.role, pick(entry));
    }
    for (const RoleColor& entry : disabledColors) {
        palette.setColor(QPalette::Disabled, entry.role, pick(entry));
    }
    return palette;
}

} // namespace tilestride::ui
