#include "core/formats/tiled/map_export.h"

#include "core/autotile/swatches.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/base/unused_memory.h"
#include "core/formats/export_files.h"
#include "core/formats/export_warnings.h"
#include "core/formats/tiled/engines/browser_layers.h"
#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/formats/tiled/engines/engine_animations.h"
#include "core/formats/tiled/engines/engine_fit.h"
#include "core/formats/tiled/engines/engine_physics.h"
#include "core/formats/tiled/engines/export_art.h"
#include "core/formats/tiled/engines/godot_metadata.h"
#include "core/formats/tiled/engines/love_layers.h"
#include "core/formats/tiled/engines/map_draft.h"
#include "core/formats/tiled/engines/tiled_freshness.h"
#include "core/formats/tiled/item_area_layer.h"
#include "core/formats/tiled/world_properties.h"
#include "core/formats/tiled/write/map_rules_writer.h"
#include "core/formats/tiled/write/tile_map.h"
#include "core/formats/tiled/write/used_tilesets.h"
#include "core/grid/bands.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/export_marks.h"
#include "core/movement/surface.h"
#include "core/render/level_layout.h"
#include "core/themes/wang_export.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

/// Copies each template's values into its objects and unlinks them, unless the template is in
/// `kept`.
void detachTemplates(Level& level, const QSet<QString>& kept, QStringList& warnings)
{
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        for (MapObject& object : objects->paint) {
            if (object.link->path.isEmpty() || kept.contains(object.link->path))
                continue;
            const bool isKnown = level.templateOf(object) != nullptr;
            const QString line =
                (isKnown ? Tr::tr("the objects made from the template %1 are detached from it")
                         : Tr::tr("the template %1 could not be read, so the map still refers to "
                                  "it"))
                    .arg(QDir::toNativeSeparators(object.link->path));
            if (!warnings.contains(line))
                warnings << line;
            if (isKnown)
                object = level.detached(object);
        }
    });
}

/// Returns the paths of the templates that the map can still refer to.
QSet<QString> usableTemplates(const Project& project, const Level& level, ExportArt& art,
                              const ExportSettings& settings, QStringList& warnings)
{
    QSet<QString> paths;
    for (const ObjectTemplate& used : level.tiled.templates) {
        if (!art.canReferTo(used.path) || !limitsOf(settings.preset).readsTemplates)
            continue;
        // A template's tile always comes from an external tileset file.
        const Tileset* tileset = project.tileset(used.object.tile.tilesetId());
        if (tileset && (settings.tilesets == ExportSettings::Tilesets::Embedded ||
                        !art.canUseFileOf(*tileset)))
            continue;
        if (matchesFile(project, used))
            paths << used.path;
        else
            warnings << Tr::tr("the template %1 has changed or gone since the map was opened")
                            .arg(QDir::toNativeSeparators(used.path));
    }
    return paths;
}

/// Returns warnings about the omitted layers of a map that has no collision layer, where the loader
/// would have made walls of them.
QStringList lostWallWarnings(const Project& project, const Level& level, const Level& map)
{
    const QSet<quint32> shaped = tilesWithShapes(project.tilesets);
    const QSet<int> blocking = blockingLayerIds(level);
    QStringList warnings;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (map.layer(layer.id))
            return;
        const auto* objects = layer.as<ObjectLayer>();
        bool hasWalls = blocking.contains(layer.id) ||
                        (objects && !std::ranges::all_of(objects->paint, &MapObject::isSprite));
        Layer copy = layer;
        forEachPlacedTile(copy, [&](const TileRef& tile) {
            hasWalls = hasWalls || shaped.contains(tile.withFlips(0).bits());
        });
        if (hasWalls)
            warnings << Tr::tr("the export has no collision layer, so any walls of the layer "
                               "\"%1\" are left out with it")
                            .arg(layer.name);
    });
    return warnings;
}

/// Gives the map the seed of the level's recipe, or else keeps that of an earlier export.
void writeSeed(const Level& level, Level& map)
{
    static const QRegularExpression nonDigits("\\D");
    const QString seed = level.recipe.steps.isEmpty()
                             ? export_marks::valueOf(level.properties, export_marks::seed)
                                   .toString()
                                   .remove(nonDigits)
                             : QString::number(level.recipe.seed);
    if (!seed.isEmpty())
        setProperty(map.properties, {export_marks::seed.toString(), Property::Type::String, seed});
}

/// Returns the map's tilesets, adapted to its loader. May change the tiles that `baked` uses.
QList<Tileset> tilesetsForLoader(const Project& project, const Level& source, MapDraft& baked,
                                 TileArt& art, const EngineLimits& limits)
{
    QList<Tileset> tilesets = tilesetsOf(baked.level, art, baked.addedTilesets);
    if (const Theme* theme = project.theme(source.theme); theme && source.hasTerrainLayer()) {
        for (Tileset& tileset : tilesets)
            tileset = withThemeWangSets(project, *theme, tileset);
    }
    if (Tileset* marks = findBy(tilesets, &Tileset::id, swatches::tilesetId);
        marks && limits.needsTileShapes)
        addCollisionShape(*marks, source);
    if (limits.makesBoxesOfTiles && baked.collisionLayer != 0)
        std::ranges::for_each(tilesets, keepTilesOpenInLove);
    if (limits.needsRegularAnimations)
        moveIrregularAnimations(baked.level, tilesets, art);
    return tilesets;
}

/// Forgets the maps that a link cannot lead to, because no loader reads both Lua and other maps.
Project withMapsOfOneLoader(Project project, TiledSyntax syntax)
{
    for (Level& level : project.levels) {
        QString& path = level.exportSettings.path;
        if (path.endsWith(u".lua", Qt::CaseInsensitive) != (syntax == TiledSyntax::Lua))
            path.clear();
    }
    return project;
}

void printPlainMap(const ExportTask& task, TiledSyntax syntax,
                   const std::function<void(const ByteSource&)>& use)
{
    const Project& project = task.project;
    const Level& level = task.level;
    ExportFiles& files = task.files;
    QStringList& warnings = task.warnings;
    warnings += misleadingArtWarnings(project, level);
    const EngineLimits limits = limitsOf(task.settings.preset);
    EngineFit engine(limits, warnings);
    const ExportSettings settings = engine.fitted(task.settings, syntax);
    TileArt art(project, level);
    // A map that is only exported back to Tiled may keep its references to missing files.
    const bool needsAllArt =
        settings.preset != ExportSettings::Preset::Tiled || level.hasTerrainLayer();
    ExportArt exportArt(art, files, settings, syntax, needsAllArt, warnings);

    MapDraft baked = draftMap(project, level, art, settings, warnings);
    if (baked.collisionLayer != 0)
        warnings += collisionWarnings(project, level);
    else if (!settings.omittedLayers.isEmpty())
        warnings += lostWallWarnings(project, level, baked.level);
    writeSeed(level, baked.level);
    const QSet<QString> templates = usableTemplates(project, level, exportArt, settings, warnings);
    detachTemplates(baked.level, templates, warnings);
    if (settings.preset == ExportSettings::Preset::Godot)
        fitGodotMetadata(baked.level, Placement(project, level), warnings);
    fitPhysics(project, level, baked, settings.preset, warnings);
    engine.fit(baked.level);
    forEachLayer(baked.level.layers, [&](Layer& layer) {
        if (auto* image = layer.as<ImageLayer>())
            exportArt.place(*image, layer.name);
    });

    QList<Tileset> tilesets = tilesetsForLoader(project, level, baked, art, limits);
    engine.fit(tilesets);
    writeMapRules(project, level, baked.level, tilesets, baked.collisionLayer);
    for (Tileset& tileset : tilesets)
        exportArt.place(tileset);
    if (settings.preset == ExportSettings::Preset::Love)
        fitLoveDrawing(baked.level, tilesets, art, files, warnings);
    fitBrowserDrawing(settings.preset, baked.level, tilesets, art, gridOffsetOf(level), warnings);
    if (limits.needsEmbeddedTilesetsFirst)
        std::ranges::stable_partition(tilesets, &QString::isEmpty, &Tileset::source);

    const TileMap map(std::move(baked.level), tilesets, tilesets + art.tilesets(), files.folder());
    use([&](const ByteSink& sink) {
        if (syntax == TiledSyntax::Xml)
            writeTmx(map, settings.encoding, limits.xmlStrings, sink);
        else if (syntax == TiledSyntax::Json)
            writeTmj(map, settings.encoding, sink);
        else
            writeLuaMap(map, settings.encoding, sink);
    });
    warnings.removeDuplicates();
}

} // namespace

void printMap(const ExportTask& task, TiledSyntax syntax,
              const std::function<void(const ByteSource&)>& use)
{
    const int id = task.level.id;

    Project project = withPlainWorldProperties(withMapsOfOneLoader(task.project, syntax), id,
                                               task.settings.path, task.warnings);
    addItemAreaLayer(project, *project.level(id));
    printPlainMap({project, *project.level(id), task.settings, task.files, task.warnings}, syntax,
                  use);
}

void exportMap(const ExportTask& task, TiledSyntax syntax)
{
    printMap(task, syntax,
             [&](const ByteSource& bytes) { task.warnings += task.files.write(bytes); });
    releaseUnusedMemory(task.level.size);
}

} // namespace mapwright
