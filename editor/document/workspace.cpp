#include "editor/document/workspace.h"

#include "core/base/guarded.h"
#include "core/edit/layer_edits.h"
#include "core/generate/recipe_runner.h"
#include "core/prefabs/sheet.h"

namespace mapwright {

Workspace::Workspace(Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, [this] {
        m_levelId = m_homeId = m_formerId = 0;
        m_layerIds.clear();
    });
    connect(&document, &Document::changed, this,
            [this](const Project&, int levelId) { followDocument(levelId); });
    followDocument(0);
}

void Workspace::on(Changes changes, QObject* context, const std::function<void()>& react) const
{
    connect(this, &Workspace::changed, context, [changes, react](Changes happened) {
        if (happened.testAnyFlags(changes))
            react();
    });
}

const Level& Workspace::level() const
{
    return m_levelId < 0 ? m_sheet : homeLevel();
}

const Level& Workspace::homeLevel() const
{
    static const Level none{.size = {0, 0}};
    const Level* found = project().level(m_homeId);
    return found ? *found : none;
}

const Prefab* Workspace::prefab() const
{
    return m_levelId < 0 && exists(m_levelId) ? &project().prefabs[prefabIndex()] : nullptr;
}

Level Workspace::sheetFor(const Prefab& prefab) const
{
    const Level& home = homeLevel();
    const bool hasOwnLook = home.layer(home.baseLayers.terrain) && project().theme(home.theme) &&
                            home.grid.orientation == Orientation::Orthogonal;
    return hasOwnLook ? sheetOf(prefab, home.theme, home.tileSize) : sheetOf(prefab, "dungeon");
}

bool Workspace::exists(int levelId) const
{
    return levelId < 0 ? sheetId(levelId) < project().prefabs.size()
                       : project().level(levelId) != nullptr;
}

bool Workspace::goTo(int levelId)
{
    if (levelId >= 0)
        m_homeId = levelId;
    else if (!exists(m_homeId))
        m_homeId = project().levels.value(0).id;
    if (levelId == m_levelId && levelId != 0)
        return false;
    m_formerId = std::exchange(m_levelId, levelId);
    m_cells = {};
    m_objects.clear();
    return true;
}

void Workspace::setLevel(int id)
{
    if (exists(id) && goTo(id))
        emit changed(CurrentLevel | Selection | settle());
}

void Workspace::followDocument(int levelId)
{
    const bool isResultUndone = levelId != 0 && m_areCellsAResult && !m_cells.isEmpty();
    for (const int next :
         {m_levelId, m_levelId < 0 ? m_formerId : 0, m_homeId, project().levels.value(0).id}) {
        if (!exists(levelId))
            levelId = next;
    }
    Changes changes = Content;
    if (isResultUndone) {
        m_cells = {};
        changes |= Selection;
    }
    if (goTo(levelId))
        changes |= CurrentLevel | Selection;
    emit changed(changes | settle());
}

bool Workspace::renewSheet()
{
    const Prefab* open = prefab();
    if (!open)
        return false;
    Level fresh = sheetFor(*open);
    fresh.id = m_levelId;
    if (m_sheet.id == fresh.id && m_sheet.name == fresh.name && m_sheet.theme == fresh.theme &&
        m_sheet.tileSize == fresh.tileSize) {
        Prefab shown = *open;
        takeSheet(shown, legend(), m_sheet);
        if (shown == *open)
            return false;
    }
    m_sheet = std::move(fresh);
    return true;
}

Workspace::Changes Workspace::settle()
{
    Changes changes = Preview;
    changes.setFlag(Stroke, isStroking());
    m_stroke = m_ghost = m_frame = std::nullopt;

    if (renewSheet()) {
        m_objects.clear();
        changes |= Selection;
    }
    if (!layer()) {
        const int terrainId = level().baseLayers.terrain;
        m_layerIds[m_levelId] = level().layer(terrainId) || level().layers.empty()
                                    ? terrainId
                                    : level().layers.back().id;
        changes |= CurrentLayer;
    }
    m_cells &= level().bounds();
    const QList<int> editable = editableLayers(level());
    QList<ObjectRef> inReach;
    for (auto ref = m_objects.cbegin(); const MapObject* object : findObjects(level(), m_objects)) {
        if (object && editable.contains(ref->layer))
            inReach.append(*ref);
        ++ref;
    }
    if (std::exchange(m_objects, inReach).size() != inReach.size())
        changes |= Selection;
    if (!legend().terrain(m_terrain))
        m_terrain = legend().terrains.value(0).id;
    if (!legend().entityType(m_entityType))
        m_entityType = legend().entityTypes.value(0).key;
    return changes;
}

void Workspace::setLayer(int id)
{
    if (id == layerId() || !level().layer(id))
        return;
    m_layerIds[m_levelId] = id;
    emit changed(CurrentLayer);
}

void Workspace::selectCells(const QRegion& cells)
{
    m_cells = cells & level().bounds();
    m_areCellsAResult = false;
    m_objects.clear();
    emit changed(Selection);
}

void Workspace::selectResult(const QRegion& cells)
{
    selectCells(cells);
    m_areCellsAResult = true;
}

QList<int> Workspace::selectedLayers() const
{
    QList<int> ids = editableLayers(level());
    if (!m_options.selectsAllLayers)
        ids.removeIf([this](int id) { return id != layerId(); });
    return ids;
}

void Workspace::selectObjects(const QList<ObjectRef>& objects)
{
    if (std::exchange(m_objects, objects) != objects)
        emit changed(Selection);
}

void Workspace::chooseTerrain(TerrainId id)
{
    m_terrain = id;
    m_ink = Ink::Terrain;
    emit changed(InkChoice);
}

void Workspace::chooseStamp(const Clip& stamp)
{
    m_stamp = stamp;
    m_ink = Ink::Stamp;
    emit changed(InkChoice);
}

void Workspace::chooseEntityType(const QString& key)
{
    m_entityType = key;
    m_ink = Ink::Entity;
    emit changed(InkChoice);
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
        emit said(error.message());
        return false;
    }
}

bool Workspace::editProject(const QString& label, const std::function<void(Project&)>& change,
                            int mergeId)
{
    return attempt([&] { m_document.edit(label, 0, change, mergeId); });
}

bool Workspace::editPrefab(const QString& label, const std::function<void(Prefab&)>& change,
                           int mergeId)
{
    return prefab() != nullptr && attempt([&] {
               m_document.edit(
                   label, m_levelId,
                   [&](Project& edited) { change(edited.prefabs[prefabIndex()]); }, mergeId);
           });
}

bool Workspace::edit(const QString& label, const LevelChange& change, int mergeId)
{
    if (prefab()) {
        const auto draw = [&](Prefab& edited) {
            Level sheet = m_sheet;
            change(sheet);
            takeSheet(edited, legend(), sheet);
            m_sheet = std::move(sheet);
        };
        return editPrefab(label, draw, mergeId);
    }
    return hasLevel() && attempt([&] {
               m_document.edit(
                   label, m_levelId, [&](Project& edited) { change(*edited.level(m_levelId)); },
                   mergeId);
           });
}

void Workspace::applyTo(Level& draft, const LevelChange& change) const
{
    change(draft);
    if (prefab())
        requireFitsPrefab(draft);
}

bool Workspace::strokeFrom(Level draft, const LevelChange& change)
{
    if (!attempt([&] { applyTo(draft, change); }))
        return false;
    m_stroke = std::move(draft);
    m_ghost.reset();
    emit changed(Stroke | Preview);
    return true;
}

bool Workspace::extendStroke(const LevelChange& change)
{
    return strokeFrom(strokeLevel(), change);
}

bool Workspace::replaceStroke(const LevelChange& change)
{
    return strokeFrom(level(), change);
}

void Workspace::commitStroke(const QString& label)
{
    edit(label, [this](Level& edited) { edited = strokeLevel(); });
    cancelStroke();
}

void Workspace::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    if (!isHeld)
        emit released();
}

void Workspace::cancelStroke()
{
    if (std::exchange(m_stroke, std::nullopt))
        emit changed(Stroke | Preview);
}

void Workspace::showGhost(const LevelChange& change)
{
    m_ghost = level();
    try {
        applyTo(*m_ghost, change);
    } catch (const Error&) {
        m_ghost.reset();
    }
    emit changed(Preview);
}

void Workspace::hideGhost()
{
    if (std::exchange(m_ghost, std::nullopt))
        emit changed(Preview);
}

void Workspace::showFrame(const Frame* frame)
{
    m_frame = frame ? std::optional(levelAtFrame(level(), *frame)) : std::nullopt;
    m_frameMarks = frame ? frame->marks : FrameMarks();
    emit changed(Preview);
}

const Level& Workspace::shownLevel() const
{
    if (m_stroke)
        return *m_stroke;
    if (m_frame)
        return *m_frame;
    return m_ghost ? *m_ghost : level();
}

} // namespace mapwright
