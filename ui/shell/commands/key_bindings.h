#pragma once

#include "ui/kit/context/action_table.h"

class QSettings;

namespace tilestride::ui {

/// The user's own keys, put over those of the action table.
class KeyBindings {
public:
    using Entry = ActionTable::Entry;

    KeyBindings(const ActionTable& actions, QSettings& settings)
        : m_actions(actions), m_settings(settings) {}

    const std::vector<Entry>& entries() const { return m_actions.entries(); }

    void load() const;
    /// The commands that `key` would clash with if `entry` had it.
    std::vector<const Entry*> rivalsFor(const Entry& entry, const QKeySequence& key) const;
    /// Takes the keys away from their rivals.
    void bind(const Entry& entry, const QList<QKeySequence>& keys) const;
    void resetAll() const;

private:
    void store(const Entry& entry, const QList<QKeySequence>& keys) const;

    const ActionTable& m_actions;
    QSettings& m_settings;
};

/// Such as "Layer > Merge Down".
QString commandPath(const ActionSpec& spec);
QString keysAsText(const QList<QKeySequence>& keys);
/// Whether all the words of `search` are in `text`, in any order and letter case.
bool matchesWords(const QString& text, const QString& search);

} // namespace tilestride::ui
