#pragma once

#include "core/base/signal.h"
#include "core/edit/change_set.h"
#include "core/edit/history.h"

namespace tilestride {

class Document;

/// Changes a draft of the project. References into the draft end with the call.
using Edit = std::function<void(Project&)>;

/// Makes the rest of an edit, such as the tiles that follow from painted values.
using Derivation = std::function<void(const Project& before, Project& draft)>;

/// One undo step in the making, shown as it grows. It rolls back unless committed.
/// Once it has ended, for whatever reason, its calls do nothing.
class Transaction {
public:
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    bool isOpen() const;
    /// Adds to what was applied so far, as a brush stroke does.
    void apply(const Edit& edit);
    /// Takes the place of what was applied so far, as a drag does.
    void replace(const Edit& edit);
    /// Leaves no step if nothing changed.
    void commit();
    void rollBack();

private:
    friend class Document;
    explicit Transaction(Document& document, std::string label);

    Document* m_document;
    std::string m_label;
};

/// An open project. It shows only a const model, which an edit replaces: keep ids, not pointers.
class Document {
public:
    explicit Document(Project project = {}, IdSource ids = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    const Project& project() const { return m_project; }
    IdSource& ids() { return m_ids; }

    /// Opens another project, with no history.
    void reset(Project project);

    /// It runs after every edit, in the order added, and its changes join that edit's step. Undo,
    /// redo and what comes from outside do not run it.
    void addDerivation(Derivation derivation) { m_derivations.push_back(std::move(derivation)); }

    /// What the project would become, with all that is derived from the edit.
    Project tried(const Edit& edit) const { return edited(m_project, edit); }

    /// Commits a transaction that is still open. `label` is `translatable` text.
    Transaction begin(std::string label);
    bool inTransaction() const { return m_transaction != nullptr; }
    /// One whole step. Steps with the same `mergeKey` become one, such as the ticks of a spin box,
    /// until `stopMerging` or another step comes between.
    void edit(std::string label, const Edit& edit, std::string mergeKey = {});
    void stopMerging() { m_mergeKey.clear(); }
    /// Records a fact from outside, such as an image's new size, in every version. It is not a
    /// step, and the document is no more modified than before.
    void amend(const Edit& edit);
    /// Shows `project`, which somebody else has made of the present one. It is not a step, and no
    /// undo or redo takes their changes back. The document counts as modified.
    void rebase(Project project);

    const History& history() const { return m_history; }
    bool canUndo() const { return m_history.position() > 0; }
    bool canRedo() const { return m_history.position() < m_history.stepCount(); }
    /// In the middle of a transaction, these only roll it back.
    void undo();
    void redo();
    void moveInHistory(std::size_t position);

    bool isModified() const { return m_savedRevision != m_history.revision(); }
    void markSaved();
    /// For a project that no file holds as it is.
    void markModified();

    Signal<const ChangeSet&> changed;
    /// The steps, the position among them, or `isModified`.
    Signal<> historyChanged;

private:
    friend class Transaction;

    Project edited(const Project& before, const Edit& edit) const;
    void show(Project project);
    void record(std::string label);

    Project m_project;
    History m_history;
    IdSource m_ids;
    std::vector<Derivation> m_derivations;
    Transaction* m_transaction = nullptr;
    std::string m_mergeKey;
    std::optional<std::uint64_t> m_savedRevision;
};

} // namespace tilestride
