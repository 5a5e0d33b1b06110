#include "editor/features/editing/clipboard.h"

#include "core/base/error.h"
#include "core/edit/clip_edits.h"
#include "core/edit/clip_tilesets.h"
#include "core/edit/object_geometry.h"
#include "core/storage/clip_data.h"
#include "editor/features/editing/paste_tool.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mapwright {

namespace {

constexpr auto clipMimeType = "application/x-mapwright-clip";

/// A clip that is turned into bytes only if another process asks for it.
class ClipMimeData : public QMimeData {
public:
    ClipMimeData(Project project, Clip clip, QUuid projectId)
        : m_project(std::move(project)), m_clip(std::move(clip)), m_projectId(projectId)
    {
        m_project.levels.clear();
    }

    /// Returns the packed clip, for pasting in the given project.
    Clip clipFor(QUuid projectId) const
    {
        Clip clip = packClip(m_project, m_clip);
        clip.levelId = projectId == m_projectId ? clip.levelId : 0;
        return clip;
    }

    QStringList formats() const override { return {clipMimeType}; }

protected:
    QVariant retrieveData(const QString& mimeType, QMetaType) const override
    {
        try {
            return mimeType == clipMimeType ? writeClip(m_project, m_clip) : QVariant();
        } catch (const Error&) {
            return {}; // The other process reports that it cannot read the clip.
        }
    }

private:
    Project m_project;
    Clip m_clip;
    QUuid m_projectId;
};

} // namespace

Clipboard::Clipboard(Workspace& workspace, ToolBox& tools, QObject& parent)
    : QObject(&parent), m_workspace(workspace), m_tools(tools)
{
    connect(&workspace.document(), &Document::replaced, this,
            [this] { m_projectId = QUuid::createUuid(); });
    // A new level may get the id of a deleted one, which a clip's references must not lead into.
    connect(&workspace.document(), &Document::changed, this, [this](const Project& before) {
        if (m_workspace.project().levels.size() < before.levels.size())
            m_projectId = QUuid::createUuid();
    });
}

bool Clipboard::canPaste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(clipMimeType);
}

bool Clipboard::hasSelection() const
{
    return !m_workspace.selection().objects().isEmpty() ||
           !m_workspace.selection().cells().isEmpty();
}

Clip Clipboard::selection() const
{
    const Legend& legend = m_workspace.legend();
    const Level& level = m_workspace.level();
    Clip clip = m_workspace.selection().objects().isEmpty()
                    ? Clip::ofCells(legend, level, m_workspace.selection().layers(),
                                    m_workspace.selection().cells())
                    : Clip::ofObjects(legend, level, m_workspace.selection().objects());
    if (clip.isEmpty())
        emit m_workspace.statusMessage(
            Tr::tr("The selection holds nothing on a visible, unlocked layer."));
    return clip;
}

void Clipboard::cut()
{
    copy();
    removeAs(Tr::tr("Cut"));
}

void Clipboard::copy()
{
    if (Clip clip = selection(); !clip.isEmpty())
        QGuiApplication::clipboard()->setMimeData(
            new ClipMimeData(m_workspace.project(), std::move(clip), m_projectId));
}

void Clipboard::paste()
{
    if (!canPaste())
        return;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const auto* own = dynamic_cast<const ClipMimeData*>(data);
    // This is an undo step only if the clip is from another project and adds a tileset.
    Clip clip;
    if (m_workspace.editProject(Tr::tr("Add tileset"), [&](Project& project) {
            clip = unpackClip(project,
                              own ? own->clipFor(m_projectId) : readClip(data->data(clipMimeType)));
        }))
        m_tools.runOneShot(std::make_unique<PasteTool>(m_workspace, clip));
}

void Clipboard::duplicate()
{
    const Clip clip = selection();
    const QList<ObjectRef> originals = m_workspace.selection().objects();
    if (clip.isEmpty())
        return;
    if (originals.isEmpty()) {
        m_tools.runOneShot(std::make_unique<PasteTool>(m_workspace, clip));
        return;
    }
    QList<ObjectRef> copies;
    const bool isDone = m_workspace.edit(Tr::tr("Duplicate"), [&](Level& level) {
        const QPointF room = shiftWithin(level, originals, {1, 1});
        const QPointF step =
            room.x() < 1 && room.y() < 1 ? shiftWithin(level, originals, {-1, -1}) : room;
        const QPoint corner = boundsOf(level, originals).toAlignedRect().topLeft() +
                              QPoint(int(step.x()), int(step.y()));
        copies = pasteClip(m_workspace.legend(), level, originals.first().layer, clip, corner);
    });
    if (isDone)
        m_workspace.selection().selectObjects(copies);
}

void Clipboard::remove()
{
    removeAs(Tr::tr("Delete"));
}

void Clipboard::removeAs(const QString& label)
{
    m_workspace.edit(label, [&](Level& level) {
        deleteObjects(m_workspace.legend(), level, m_workspace.selection().objects());
        if (m_workspace.selection().objects().isEmpty())
            deleteCells(m_workspace.legend(), level, m_workspace.selection().layers(),
                        m_workspace.selection().cells());
    });
}

} // namespace mapwright
