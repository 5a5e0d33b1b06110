#include "editor/features/editing/clipboard.h"

#include "core/base/error.h"
#include "core/edit/clip_edits.h"
#include "core/edit/clip_links.h"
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

    ~ClipMimeData() override
    {
        // The last clip is deleted with the application, whose threads have ended by then.
        if (!QCoreApplication::closingDown())
            freeInBackground(std::move(m_clip));
    }
    Q_DISABLE_COPY_MOVE(ClipMimeData)

    /// Returns a function that gives the packed clip on any thread, for pasting in that project.
    std::function<Clip()> clipFor(QUuid projectId) const
    {
        return [project = m_project, copied = m_clip, isOwn = projectId == m_projectId] {
            Clip clip = packClip(project, copied);
            clip.levelId = isOwn ? clip.levelId : 0;
            return clip;
        };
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

std::optional<Clip> Clipboard::selection(const QString& label) const
{
    const LevelSelection& selected = m_workspace.selection();
    std::optional<Clip> clip = m_workspace.resultOfLongWork(
        label,
        [project = m_workspace.project(), level = m_workspace.level(), objects = selected.objects(),
         layers = selected.layers(), cells = selected.cells()] {
            Clip copied = objects.isEmpty() ? Clip::ofCells(project.legend, level, layers, cells)
                                            : Clip::ofObjects(project.legend, level, objects);
            copied.links = linksOfClip(project, copied);
            return copied;
        });
    if (clip && clip->isEmpty())
        emit m_workspace.statusMessage(
            Tr::tr("The selection holds nothing on a visible, unlocked layer."));
    return clip;
}

void Clipboard::cut()
{
    if (copy())
        removeAs(Tr::tr("Cut"), cutCells);
}

bool Clipboard::copy()
{
    std::optional<Clip> clip = selection(Tr::tr("Copy"));
    if (clip && !clip->isEmpty())
        QGuiApplication::clipboard()->setMimeData(
            new ClipMimeData(m_workspace.project(), std::move(*clip), m_projectId));
    return clip.has_value();
}

void Clipboard::paste()
{
    if (!canPaste())
        return;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const auto* own = dynamic_cast<const ClipMimeData*>(data);
    const std::function<Clip()> packed =
        own ? own->clipFor(m_projectId)
            : [bytes = data->data(clipMimeType)] { return readClip(bytes); };
    // This is an undo step only if the clip is from another project and adds a tileset.
    std::optional<Clip> clip;
    m_workspace.attempt([&] {
        if (const std::optional<Clip> copied =
                m_workspace.longWork().resultOf(Tr::tr("Paste"), packed))
            clip = m_workspace.document().resultOfLongEdit(
                m_workspace.longWork(), Tr::tr("Add tileset"), {},
                [copied = *copied](Project& project) { return unpackClip(project, copied); });
    });
    if (clip)
        m_tools.runOneShot(std::make_unique<PasteTool>(m_workspace, std::move(*clip)));
}

void Clipboard::duplicate()
{
    const QString label = Tr::tr("Duplicate");
    std::optional<Clip> clip = selection(label);
    const QList<ObjectRef> originals = m_workspace.selection().objects();
    if (!clip || clip->isEmpty())
        return;
    if (originals.isEmpty()) {
        m_tools.runOneShot(std::make_unique<PasteTool>(m_workspace, *clip));
        return;
    }
    const auto copies = pasteAsEdit(
        m_workspace, label, originals.first().layer, *clip, [originals](const Level& level) {
            const QPointF room = shiftWithin(level, originals, {1, 1});
            const QPointF step =
                room.x() < 1 && room.y() < 1 ? shiftWithin(level, originals, {-1, -1}) : room;
            return boundsOf(level, originals).toAlignedRect().topLeft() +
                   QPoint(int(step.x()), int(step.y()));
        });
    freeInBackground(std::move(clip));
    if (copies)
        m_workspace.selection().selectObjects(*copies);
}

void Clipboard::remove()
{
    removeAs(Tr::tr("Delete"), deleteCells);
}

void Clipboard::removeAs(const QString& label, CellRemover removeCells)
{
    LevelSelection& selected = m_workspace.selection();
    const auto removeAll = [removeCells, legend = m_workspace.legend(),
                            objects = selected.objects(), layers = selected.layers(),
                            cells = selected.cells()](Level& level) {
        if (objects.isEmpty())
            removeCells(legend, level, layers, cells);
        else
            deleteObjects(legend, level, objects);
    };
    if (m_workspace.longEdit(label, removeAll))
        selected.selectObjects({});
}

} // namespace mapwright
