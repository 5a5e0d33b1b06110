#include "editor/document/document.h"

#include "core/base/file_io.h"
#include "core/edit/footprint.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/registry.h"

#include "core/edit/terrain_data_edits.h"
#include "core/edit/world_edits.h"
#include "core/model/paint_index.h"
#include "editor/document/long_work.h"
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

namespace {

/// Returns nullopt if `change` changes nothing.
std::optional<UndoStep> undoStepFor(const Project& before,
                                    const std::function<void(Project&)>& change,
                                    const Document::FollowUp& followUp)
{
    Project after = before;
    change(after);
    keepWorldInStep(before, after);
    keepTerrainDataInStep(before, after);
    if (followUp)
        followUp(before, after);
    if (after == before)
        return std::nullopt;
    indexPaint(after);
    return UndoStep{.before = before, .after = std::move(after)};
}

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, UndoStep step)
        : QUndoCommand(step.label), m_document(document), m_step(std::move(step))
    {
    }

    ~Command() override
    {
        constexpr qint64 maxBytesFreedAtOnce = qint64{1} << 20;
        if (m_step.bytes > maxBytesFreedAtOnce)
            freeInBackground(std::move(m_step));
    }
    Q_DISABLE_COPY_MOVE(Command)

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
    indexPaint(project);
    ++m_revision;
    std::pair before(std::exchange(m_project, std::move(project)), m_baseline);
    setBaseline(m_project);
    emit replaced();
    emit changed(before.first, {});
    emit statusChanged();
    freeInBackground(std::move(before));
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
    if (std::optional<UndoStep> step = undoStepFor(m_project, change, m_followUp)) {
        step->label = label;
        step->target = target;
        step->mergeId = mergeId;
        push(std::move(*step));
    }
}

bool Document::longEdit(LongWork& work, const QString& label, EditTarget target,
                        const std::function<void(Project&)>& change)
{
    const qint64 revision = m_revision;
    auto step = work.resultOf(label, [before = m_project, change, followUp = m_followUp] {
        std::optional<UndoStep> made = undoStepFor(before, change, followUp);
        if (made)
            indexAllObjects(made->after);
        return made;
    });
    if (step && revision != m_revision)
        return longEdit(work, label, target, change);
    if (step && *step) {
        (*step)->label = label;
        (*step)->target = target;
        (*step)->mergeId = noMerge;
        push(std::move(**step));
    }
    return step.has_value();
}

void Document::push(UndoStep step)
{
    step.rebases = m_rebases.size();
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
    indexPaint(project);
    ++m_revision;
    const Project before = std::exchange(m_project, std::move(project));
    addNewTilesetsToBaseline();
    emit changed(before, target);
}

} // namespace mapwright
