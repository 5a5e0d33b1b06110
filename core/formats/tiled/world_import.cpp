#include "core/formats/tiled/world_import.h"

#include "core/base/error.h"
#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/edit/resize.h"
#include "core/formats/cell_total.h"
#include "core/formats/document/folder_rules.h"
#include "core/formats/document/map_data.h"
#include "core/formats/format.h"
#include "core/formats/paths.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/formats/tiled/world_file.h"
#include "core/formats/tiled/world_properties.h"
#include "core/formats/world_marks.h"
#include "core/movement/export_marks.h"
#include <QDir>
#include <QFileInfo>

namespace mapwright {

namespace {

/// Returns a layer that shows, as objects, the tiles of `layer` outside `kept`.
Layer tilesOutside(Level& level, const Layer& layer, const QRect& kept)
{
    Layer outer = layer;
    outer.name += " edge";
    outer.content = ObjectLayer();
    outer.properties.clear();
    for (const QRect& rect : QRegion(level.bounds()) - kept) {
        forEachCell(rect, [&](QPoint cell) {
            if (const TileRef tile = layer.as<TileLayer>()->tiles.at(cell); !tile.isNull()) {
                MapObject object = MapObject::ofTile(tile, {cell, QSizeF(1, 1)});
                object.id = level.takeObjectId(object);
                outer.as<ObjectLayer>()->paint.append(object);
            }
        });
    }
    return outer;
}

/// An export with corner tiles has one more row and column than its level, and an infinite one has
/// whole chunks. The level must have its own size again to touch its neighbours.
void cutToPlayedArea(Level& level)
{
    const QRect played = export_marks::playedArea(level);
    if (played == level.bounds())
        return;
    QList<std::pair<int, Layer>> edges;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (!placed.layer->as<TileLayer>() || !placed.visible ||
            level.rules.blocking.layers.contains(placed.layer->id))
            continue;
        if (Layer edge = tilesOutside(level, *placed.layer, played);
            !edge.as<ObjectLayer>()->paint.isEmpty())
            edges.append({placed.layer->id, edge});
    }
    resizeLevel(level, played);
    level.properties.removeIf(
        [](const Property& property) { return property.name == export_marks::extraRow; });
    for (auto& [below, edge] : edges) {
        edge.id = level.makeLayer(Layer::Kind::Object, {}).id;
        for (MapObject& object : edge.as<ObjectLayer>()->paint)
            object.position -= played.topLeft();
        std::vector<Layer>* siblings = &level.layers;
        forEachLayer(level.layers, [&siblings, id = below](Layer& group) {
            if (findBy(group.children, &Layer::id, id))
                siblings = &group.children;
        });
        siblings->insert(std::ranges::find(*siblings, below, &Layer::id) + 1, edge);
    }
}

class WorldImport {
public:
    WorldImport(Project project, const QString& path, QStringList& warnings)
        : m_project(std::move(project)), m_folder(QFileInfo(path).absoluteDir()),
          m_warnings(warnings), m_entries(readWorldFile(path, warnings)),
          m_isNew(m_project.levels.isEmpty())
    {
        for (const WorldEntry& entry : std::as_const(m_entries))
            ++m_nameCounts[levelNameFor(entry.path).toCaseFolded()];
    }

    Project run()
    {
        for (const WorldEntry& entry : std::as_const(m_entries))
            aboutMap(entry, [&](QStringList& warnings) { addMap(entry.path, warnings); });
        QMap<int, Place> places;
        for (const WorldEntry& entry : std::as_const(m_entries)) {
            Level& level = *m_project.level(m_ids[realPathOf(entry.path)]);
            const QDir folder = QFileInfo(entry.path).dir();
            const auto levelIn = [&](const QString& file) {
                return m_ids.value(realPathOf(resolvePath(file, folder)));
            };
            const QPoint origin = level.tiled.origin;
            Place& place = places[level.id];
            place.position = entry.position + QPoint(origin.x() * level.tileSize.width(),
                                                     origin.y() * level.tileSize.height());
            aboutMap(entry, [&](QStringList& warnings) {
                place.depth = readPlainWorldProperties(level, levelIn, warnings);
            });
        }
        addMarkedLevelsToWorld(m_project, places);
        m_warnings.removeDuplicates();
        return m_project;
    }

private:
    /// Adds the map's name to the errors and warnings of `work`.
    void aboutMap(const WorldEntry& entry, const std::function<void(QStringList&)>& work)
    {
        QStringList lines;
        aboutFile(entry.path, [&] { work(lines); });
        for (const QString& line : std::as_const(lines))
            m_warnings << QDir::toNativeSeparators(m_folder.relativeFilePath(entry.path)) + ": " +
                              line;
    }

    void addMap(const QString& path, QStringList& warnings)
    {
        // In a new project, each map may say what the standard entity types do, as the first does.
        QList<Level> earlier = m_isNew ? std::exchange(m_project.levels, {}) : m_project.levels;
        importTiledMap(m_project, path, warnings);
        Level level = m_project.levels.takeLast();
        m_project.levels = std::move(earlier);
        if (!m_cells.add(level))
            throw Error(CellTotal::refusal());
        if (const Conventions shared = readFolderRules(path);
            !level.tiled.carriesRules && shared != Conventions()) {
            level.rules.conventions = shared;
            takeSharedMovement(m_project, level, shared);
        }
        if (QFileInfo::exists(dataPathFor(path)))
            warnings << Tr::tr(
                            "the recipe and the other data in %1 are not added; to keep them, open "
                            "the map and save it as a project")
                            .arg(QFileInfo(dataPathFor(path)).fileName());
        level.name = nameOf(level, path);
        cutToPlayedArea(level);
        m_ids[realPathOf(path)] = m_project.addLevel(std::move(level));
    }

    QString nameOf(const Level& level, const QString& path) const
    {
        if (QString stated =
                export_marks::valueOf(level.properties, export_marks::levelName).toString();
            !stated.isEmpty())
            return stated;
        const QString folder = QFileInfo(m_folder.relativeFilePath(path)).path();
        const bool needsFolder = m_nameCounts[level.name.toCaseFolded()] > 1 && folder != u".";
        return needsFolder ? folder + u'/' + level.name : level.name;
    }

    Project m_project;
    QDir m_folder;
    QStringList& m_warnings;
    QList<WorldEntry> m_entries;
    bool m_isNew;
    QHash<QString, int> m_nameCounts;
    /// The ids of the levels, by the real paths of their maps.
    QHash<QString, int> m_ids;
    CellTotal m_cells;
};

} // namespace

void importTiledWorld(Project& project, const QString& path, QStringList& warnings)
{
    project = WorldImport(project, path, warnings).run();
}

} // namespace mapwright
