#include "tests/plugins/designer.h"

#include "core/edit/terrain_edits.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/formats/text_map.h"
#include "core/generate/script_steps.h"
#include "core/model/shown_objects.h"
#include "core/repair/repair.h"
#include "tests/plugins/trial.h"

#include <QTemporaryDir>

namespace mapwright::test {

namespace {

const QList<Preset>& shippedPresets()
{
    static const QList<Preset> presets = installedPresets();
    return presets;
}

} // namespace

qint64 Scene::cellsDifferentFrom(const Scene& other) const
{
    qint64 count = 0;
    forEachCell(cells.bounds(), [&](QPoint at) { count += int(cells[at] != other.cells[at]); });
    return count;
}

qint64 Scene::entitiesDifferentFrom(const Scene& other) const
{
    QStringList different;
    std::ranges::set_symmetric_difference(entities, other.entities, std::back_inserter(different));
    return different.size();
}

QStringList presetIds()
{
    QStringList ids;
    for (const Preset& preset : shippedPresets()) {
        if (!preset.isWorld() && !preset.movement.isSideView())
            ids.append(preset.id);
    }
    return ids;
}

Designer::Designer(const QString& source, quint64 seed, const Movement& movement)
    : project(standardProject())
{
    const GeneratorRegistry& generators = shippedGenerators();
    if (const Preset* preset = findBy(shippedPresets(), &Preset::id, source)) {
        level = levelFor(project, *preset, generators);
    } else {
        const QStringList ids = source.split(u',');
        const auto infoOf = [&](const QString& id) {
            return isScriptId(id) ? declarationsOf(id) : generators.require(id).info;
        };
        level = levelFor(project, infoOf(ids.first()));
        for (const QString& id : ids.mid(1))
            appendStep(level.recipe, infoOf(id));
    }
    level.id = 1;
    level.rules.movement = movement;
    takeViewOfRecipe(level, generators);
    takeSeed(seed);
}

void Designer::regenerate()
{
    adoptBase(level, runRecipe(project, level, shippedGenerators()));
}

void Designer::takeSeed(quint64 seed)
{
    level.recipe.seed = seed;
    regenerate();
}

void Designer::rerollSelection(const QRect& cells, quint64 seed)
{
    level.recipe.retouches.append({cells, seed, level.recipe.seed});
    adoptBase(level, runLastReroll(project, level, shippedGenerators()));
}

void Designer::fixAll()
{
    level = repairLevel(project, level).level;
}

void Designer::saveAndOpen()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.mapwright");
    project.levels = {level};
    saveProject(project, path);
    project = openProject(path);
    level = project.levels.first();
}

void Designer::paint(const QRect& cells, const QString& terrain)
{
    paintTerrain(project.legend, level.baseTerrain(), cells, project.legend.terrain(terrain)->id);
}

void Designer::sketch(QPoint at, const QStringList& rows)
{
    paintSketch(project.legend, level, rows.join(u'\n').toUtf8(), at);
}

void Designer::lock(const QRect& cells)
{
    lockCells(project.legend, level, cells);
}

void Designer::name(const MapObject& entity, const QString& text)
{
    objectToEdit(level, ObjectRef::to(level.baseLayers.entities, entity)).name = text;
}

void Designer::move(const MapObject& entity, QPoint to)
{
    objectToEdit(level, ObjectRef::to(level.baseLayers.entities, entity)).position = to;
}

void Designer::remove(const MapObject& entity)
{
    deleteObjects(project.legend, level, {ObjectRef::to(level.baseLayers.entities, entity)});
}

void Designer::place(const QString& type, QPoint cell)
{
    addObject(project.legend, level, level.baseLayers.entities, MapObject::entity(type, cell));
}

QList<MapObject> Designer::entities(const QString& type) const
{
    QList<MapObject> found;
    for (const MapObject* entity : entitiesOf(project.legend, level)) {
        if (type.isEmpty() || entity->type == type)
            found.append(*entity);
    }
    return found;
}

QList<MapObject> Designer::named(const QString& name) const
{
    QList<MapObject> found = entities();
    found.removeIf([&](const MapObject& entity) { return entity.name != name; });
    return found;
}

QList<QPoint> Designer::freeFloor() const
{
    Raster<Cell> cells = level.terrain(level.bounds());
    for (const MapObject& entity : entities())
        forEachCell(entity.bounds().toAlignedRect() & cells.bounds(),
                    [&](QPoint at) { cells[at] = {}; });
    QList<QPoint> floor;
    const auto isWalkable = project.legend.walkableTable();
    forEachCell(cells.bounds(), [&](QPoint at) {
        if (isWalkable[cells[at].top()])
            floor.append(at);
    });
    return floor;
}

Scene Designer::scene() const
{
    Scene scene{level.terrain(level.bounds())};
    for (const MapObject& entity : entities()) {
        const QRect box = entity.bounds().toAlignedRect();
        scene.entities.append(
            entity.type + u' ' + entity.name +
            QString::asprintf(" %d,%d %dx%d", box.x(), box.y(), box.width(), box.height()));
    }
    scene.entities.sort();
    return scene;
}

Report Designer::report() const
{
    return findProblems(project, level);
}

QString Designer::failure() const
{
    const Report found = report();
    if (found.isOk())
        return {};
    const QPoint cell = found.problems.first().cell.value_or(QPoint(-1, -1));
    return QString("seed %1, %2,%3: %4")
        .arg(level.recipe.seed)
        .arg(cell.x())
        .arg(cell.y())
        .arg(found.problems.first().message);
}

} // namespace mapwright::test
