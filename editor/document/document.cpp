#include "editor/document/document.h"

#include "core/formats/built_in.h"

#include <QDir>

namespace mapwright {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& label, Project after, int levelId, int mergeId)
        : QUndoCommand(label), m_document(document), m_before(document.project()),
          m_after(std::move(after)), m_levelId(levelId), m_mergeId(mergeId)
    {
    }

    void undo() override { m_document.become(m_before, m_levelId); }
    void redo() override
    {
        // A result that arrives in the background must not pull the user to its level.
        m_document.become(m_after, std::exchange(m_isNew, false) ? 0 : m_levelId);
    }

    int id() const override { return m_mergeId; }
    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = dynamic_cast<const Command&>(*next).m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Project m_before;
    Project m_after;
    int m_levelId;
    int m_mergeId;
    bool m_isNew = true;
};

Document::Document() : m_project(standardProject())
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

QString Document::folder() const
{
    return m_path.isEmpty() ? QDir::homePath() : QFileInfo(m_path).absolutePath();
}

void Document::reset(Project project, const QString& path)
{
    m_path = path;
    m_history.clear();
    const Project before = std::exchange(m_project, std::move(project));
    emit replaced();
    emit changed(before, 0);
    emit statusChanged();
}

void Document::markSaved(const QString& path)
{
    m_path = path;
    m_history.setClean();
    emit statusChanged();
}

void Document::edit(const QString& label, int levelId, const std::function<void(Project&)>& change,
                    int mergeId)
{
    Project after = m_project;
    change(after);
    if (after != m_project)
        m_history.push(new Command(*this, label, std::move(after), levelId, mergeId));
}

int Document::newMergeId()
{
    static int last = 0;
    return ++last;
}

void Document::become(Project project, int levelId)
{
    const Project before = std::exchange(m_project, std::move(project));
    emit changed(before, levelId);
}

} // namespace mapwright
