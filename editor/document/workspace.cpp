#include "editor/document/workspace.h"

#include "core/base/guarded.h"
#include "core/base/tr.h"
#include "core/edit/layer_edits.h"
#include "core/prefabs/prefab_level.h"

namespace mapwright {

namespace {

/// Returns the terrain layer or else the top layer, but prefers one that is visible and unlocked.
int firstCurrentLayer(const Level& level)
{
    const int terrainId = level.baseLayers.terrain;
    if (const QList<int> editable = editableLayers(level); !editable.isEmpty())
        return editable.contains(terrainId) ? terrainId : editable.last();
    return level.layer(terrainId) || level.layers.empty() ? terrainId : level.layers.back().id;
}

} // namespace

Workspace::Workspace(Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, [this] {
        m_longWork.cancel();
        m_current.reset();
        m_layerIds.clear();
    });
    connect(&document, &Document::changed, this,
            [this](const Project&, EditTarget affected) { followDocument(affected); });
    connect(&m_longWork, &LongWork::finished, this, [this](bool isCancelled) {
        if (isCancelled)
            emit statusMessage(Tr::tr("Cancelled. Nothing has changed."));
        if (!m_isHeld)
            emit released();
    });
    followDocument({});
}

void Workspace::on(Changes changes, QObject* context, const std::function<void()>& react) const
{
    connect(this, &Workspace::changed, context, [changes, react](Changes happened) {
        if (happened.testAnyFlags(changes))
            react();
    });
}

void Workspace::open(EditTarget target)
{
    if (!m_current.exists(target))
        return;
    if (const Changes changes = switchTo(target))
        emit changed(changes | dropDeleted());
}

Workspace::Changes Workspace::switchTo(EditTarget target)
{
    if (!m_current.open(target))
        return {};
    m_selection.clear();
    return CurrentLevel | Selection;
}

void Workspace::followDocument(EditTarget affected)
{
    Changes changes = Content;
    changes.setFlag(Selection, !affected.isNone() && m_selection.dropResult());
    changes |= switchTo(m_current.existingOr(affected));
    emit changed(changes | dropDeleted());
}

Workspace::Changes Workspace::dropDeleted()
{
    Changes changes = Preview;
    changes.setFlag(Stroke, m_previews.isStroking());
    m_previews.clear();
    if (m_current.updatePrefabLevel()) {
        m_selection.clearObjects();
        changes |= Selection;
    }
    if (!layer()) {
        m_layerIds[target()] = firstCurrentLayer(level());
        changes |= CurrentLayer;
    }
    if (m_selection.dropDeleted())
        changes |= Selection;
    m_inks.followProject();
    return changes;
}

void Workspace::setLayer(int id)
{
    if (id == layerId() || !level().layer(id))
        return;
    m_layerIds[target()] = id;
    emit changed(CurrentLayer);
}

void Workspace::setOptions(const ToolOptions& options)
{
    m_options = options;
    emit changed(Options);
}

void Workspace::setView(const ViewOptions& view)
{
    m_view = view;
    emit changed(View);
}

bool Workspace::attempt(const std::function<void()>& work)
{
    try {
        guarded(work);
        return true;
    } catch (const Error& error) {
        emit statusMessage(error.message());
        return false;
    }
}

bool Workspace::editProject(const QString& label, const std::function<void(Project&)>& change,
                            int mergeId)
{
    return attempt([&] { m_document.edit(label, {}, change, mergeId); });
}

bool Workspace::editPrefab(const QString& label, const std::function<void(Prefab&)>& change,
                           int mergeId)
{
    return prefab() != nullptr && attempt([&] {
               m_document.edit(
                   label, target(), [&](Project& edited) { change(edited.prefabs[target().id]); },
                   mergeId);
           });
}

bool Workspace::edit(const QString& label, const LevelChange& change, int mergeId)
{
    if (prefab()) {
        const auto draw = [&](Prefab& edited) {
            Level prefabLevel = level();
            change(prefabLevel);
            copyLevelToPrefab(edited, legend(), prefabLevel);
            m_current.setPrefabLevel(std::move(prefabLevel));
        };
        return editPrefab(label, draw, mergeId);
    }
    return hasLevel() && attempt([&] {
               m_document.edit(
                   label, target(), [&](Project& edited) { change(*edited.level(target().id)); },
                   mergeId);
           });
}

bool Workspace::longEdit(const QString& label, const LevelChange& change)
{
    if (!target().isLevel())
        return edit(label, change);
    const auto changeLevel = [change, id = target().id](Project& edited) {
        if (Level* found = edited.level(id))
            change(*found);
        else
            throw Error(Tr::tr("The level is no longer there."));
    };
    bool isDone = false;
    attempt([&] { isDone = m_document.longEdit(m_longWork, label, target(), changeLevel); });
    return isDone;
}

void Workspace::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    if (!isHeld)
        emit released();
}

} // namespace mapwright
