#include "core/edit/document.h"

namespace tilestride {

Transaction::Transaction(Document& document, std::string label)
    : m_document(&document), m_label(std::move(label)) {
    document.m_transaction = this;
}

// NOLINTNEXTLINE(bugprone-exception-escape): better to stop than to go on with half an edit.
Transaction::~Transaction() {
    rollBack();
}

bool Transaction::isOpen() const {
    return m_document != nullptr;
}

void Transaction::apply(const Edit& edit) {
    if (isOpen()) {
        m_document->show(m_document->edited(m_document->project(), edit));
    }
}

void Transaction::replace(const Edit& edit) {
    if (isOpen()) {
        m_document->show(m_document->edited(m_document->m_history.current(), edit));
    }
}

void Transaction::commit() {
    if (Document* document = std::exchange(m_document, nullptr)) {
        document->m_transaction = nullptr;
        document->record(m_label);
    }
}

void Transaction::rollBack() {
    if (Document* document = std::exchange(m_document, nullptr)) {
        document->m_transaction = nullptr;
        document->show(document->m_history.current());
    }
}

Document::Document(Project project, IdSource ids)
    : m_project(std::move(project)),
      m_history(m_project),
      m_ids(ids),
      m_savedRevision(m_history.revision()) {}

Document::~Document() {
    if (m_transaction) {
        m_transaction->m_document = nullptr;
    }
}

void Document::reset(Project project) {
    if (m_transaction) {
        m_transaction->rollBack();
    }
    const Project previous = std::exchange(m_project, std::move(project));
    m_history = History(m_project);
    m_savedRevision = m_history.revision();
    stopMerging();
    changed.notify(ChangeSet{.replaced = true});
    historyChanged.notify();
}

Transaction Document::begin(std::string label) {
    if (m_transaction) {
        m_transaction->commit();
    }
    stopMerging();
    return Transaction(*this, std::move(label));
}

void Document::edit(std::string label, const Edit& edit, std::string mergeKey) {
    if (m_transaction) {
        m_transaction->commit();
    }
    Project draft = edited(m_project, edit);
    if (draft == m_project) {
        return;
    }
    if (!mergeKey.empty() && mergeKey == m_mergeKey) {
        m_history.dropLatest();
    }
    const bool isStep = draft != m_history.current();
    if (isStep) {
        m_history.push(std::move(label), draft);
    }
    m_mergeKey = isStep ? std::move(mergeKey) : std::string();
    show(std::move(draft));
    historyChanged.notify();
}

void Document::amend(const Edit& edit) {
    m_history.editEveryVersion(edit);
    Project draft = m_project;
    edit(draft);
    show(std::move(draft));
}

void Document::rebase(Project project) {
    if (m_transaction) {
        m_transaction->commit();
    }
    stopMerging();
    m_history.rebase(std::move(project));
    show(m_history.current());
    historyChanged.notify();
}

void Document::undo() {
    moveInHistory(m_history.position() - (canUndo() ? 1 : 0));
}

void Document::redo() {
    moveInHistory(m_history.position() + 1);
}

void Document::moveInHistory(std::size_t position) {
    if (m_transaction) {
        m_transaction->rollBack();
        return;
    }
    stopMerging();
    m_history.moveTo(position);
    show(m_history.current());
    historyChanged.notify();
}

void Document::markSaved() {
    if (m_transaction) {
        m_transaction->commit();
    }
    stopMerging();
    m_savedRevision = m_history.revision();
    historyChanged.notify();
}

void Document::markModified() {
    m_savedRevision.reset();
    historyChanged.notify();
}

Project Document::edited(const Project& before, const Edit& edit) const {
    Project draft = before;
    edit(draft);
    for (const Derivation& derive : m_derivations) {
        derive(before, draft);
    }
    return draft;
}

void Document::show(Project project) {
    const ChangeSet changes = compare(m_project, project);
    // Listeners may still point into the old version until they have heard.
    const Project previous = std::exchange(m_project, std::move(project));
    if (!changes.empty()) {
        changed.notify(changes);
    }
}

void Document::record(std::string label) {
    if (m_project != m_history.current()) {
        m_history.push(std::move(label), m_project);
        historyChanged.notify();
    }
}

} // namespace tilestride
