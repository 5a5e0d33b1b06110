#include "editor/document/document.h"

#include "core/base/file_io.h"
#include "core/edit/footprint.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/registry.h"

#include "core/edit/terrain_data_edits.h"
#include "core/edit/world_edits.h"
#include <QDir>
#include <QScopedValueRollback>

namespace mapwright {

struct UndoStep {
    QString label;
    Project before;
    Project after;
    EditTarget target;
    int mergeId = 0;
    /// The number of the document's rebases that `before` and `after` include.
    qsizetype rebases = 0;
    qint64 bytes = bytesNotSharedWith(before, after);
};

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, UndoStep step)
        : QUndoCommand(step.label), m_document(document), m_step(std::move(step))
    {
    }

    const UndoStep& step() const { return m_step; }

    void undo() override
    {
        catchUp();
        m_document.setProject(m_step.before, m_step.target);
    }
    void redo() override
    {
        // A result that arrives in the background must not switch the view to its level.
        const EditTarget target = std::exchange(m_isNew, false) ? EditTarget() : m_step.target;
        if (m_document.m_isRefilling)
            return;
        catchUp();
        m_document.setProject(m_step.after, target);
    }

    int id() const override { return m_document.m_isRefilling ? noMerge : m_step.mergeId; }
    bool mergeWith(const QUndoCommand* next) override
    {
        catchUp();
        m_step.after = dynamic_cast<const Command&>(*next).m_step.after;
        m_step.bytes = bytesNotSharedWith(m_step.before, m_step.after);
        setObsolete(m_step.after == m_step.before);
        return true;
    }

private:
    void catchUp()
    {
        for (; m_step.rebases < m_document.m_rebases.size(); ++m_step.rebases) {
            m_step.before = m_document.m_rebases.at(m_step.rebases)(m_step.before);
            m_step.after = m_document.m_rebases.at(m_step.rebases)(m_step.after);
        }
    }

    Document& m_document;
    UndoStep m_step;
    bool m_isNew = true;
};

Document::Document(qint64 historyBytes) : m_project(standardProject()), m_historyBytes(historyBytes)
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

QString Document::folder() const
{
    return m_path.isEmpty() ? QDir::homePath() : realFileOf(m_path).path();
}

void Document::reset(Project project, const QString& path)
{
    // Clearing emits statusChanged(), which must not give the old project the new path.
    m_history.clear();
    m_path = path;
    m_rebases.clear();
    const Project before = std::exchange(m_project, std::move(project));
    setBaseline(m_project);
    emit replaced();
    emit changed(before, {});
    emit statusChanged();
}

void Document::markSaved(const QString& path)
{
    m_path = path;
    m_history.setClean();
    emit statusChanged();
}

void Document::setBaseline(Project baseline)
{
    m_baseline = std::move(baseline);
    if (!isMapDocument(m_path))
        m_baseline.levels = {Level::blank("baseline", {1, 1}, m_baseline.themes.value(0).id)};
    addNewTilesetsToBaseline();
}

void Document::addNewTilesetsToBaseline()
{
    for (const Tileset& tileset : std::as_const(m_project.tilesets)) {
        if (!tileset.source.isEmpty() &&
            !findBy(std::as_const(m_baseline.tilesets), &Tileset::source, tileset.source) &&
            nextIdIn(m_baseline.tilesets) <= Project::lastUserTilesetId)
            m_baseline.addTileset(tileset);
    }
}

void Document::rebase(Project changed, const Rebase& change)
{
    if (m_history.count() > 0)
        m_rebases.append(change);
    setProject(std::move(changed), {});
}

void Document::edit(const QString& label, EditTarget target,
                    const std::function<void(Project&)>& change, int mergeId)
{
    Project after = m_project;
    change(after);
    keepWorldInStep(m_project, after);
    keepTerrainDataInStep(m_project, after);
    if (m_followUp)
        m_followUp(m_project, after);
    if (after == m_project)
        return;
    UndoStep step{label, m_project, std::move(after), target, mergeId, m_rebases.size()};
    makeRoomFor(step.bytes);
    m_history.push(new Command(*this, std::move(step)));
}

/// Drops the oldest undo steps if needed. QUndoStack cannot do that, so it is cleared and the
/// remaining steps are pushed again.
void Document::makeRoomFor(qint64 bytes)
{
    const auto stepAt = [this](int index) -> const UndoStep& {
        return dynamic_cast<const Command&>(*m_history.command(index)).step();
    };
    for (int index = 0; index < m_history.index(); ++index)
        bytes += stepAt(index).bytes;
    if (bytes <= m_historyBytes)
        return;
    // Drop more steps than necessary, so that this happens rarely.
    int first = 0;
    while (first < m_history.index() && bytes > m_historyBytes / 4 * 3)
        bytes -= stepAt(first++).bytes;
    QList<UndoStep> kept;
    for (int index = first; index < m_history.index(); ++index)
        kept.append(stepAt(index));
    const int cleanIndex = m_history.cleanIndex() - first;

    const QSignalBlocker quiet(m_history);
    const QScopedValueRollback refilling(m_isRefilling, true);
    m_history.clear();
    if (cleanIndex != 0)
        m_history.resetClean();
    for (UndoStep& step : kept) {
        m_history.push(new Command(*this, std::move(step)));
        if (m_history.index() == cleanIndex)
            m_history.setClean();
    }
}

int Document::newMergeId()
{
    static int last = 0;
    return ++last;
}

void Document::setProject(Project project, EditTarget target)
{
    const Project before = std::exchange(m_project, std::move(project));
    addNewTilesetsToBaseline();
    emit changed(before, target);
}

} // namespace mapwright
