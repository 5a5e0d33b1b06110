#include "core/formats/map_export.h"

#include "core/error.h"
#include "core/formats/baked_level.h"
#include "core/formats/engine_fit.h"
#include "core/formats/export_art.h"
#include "core/formats/tile_map.h"
#include "core/model/bands.h"
#include "core/render/level_layout.h"
#include "core/themes/wang_export.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// Writes into each object what its template gave it, unless `keeps` that template.
template <typename Keeps>
void detachTemplates(Level& level, const Keeps& keeps, QStringList& warnings)
{
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        for (MapObject& object : objects->paint) {
            if (object.link.path.isEmpty() || keeps(object))
                continue;
            const bool isKnown = level.templateOf(object) != nullptr;
            const QString line =
                (isKnown ? Tr::tr("the objects made from the template %1 are detached from it")
                         : Tr::tr("the template %1 could not be read, so the map still refers to "
                                  "it"))
                    .arg(QDir::toNativeSeparators(object.link.path));
            if (!warnings.contains(line))
                warnings << line;
            if (isKnown)
                object = level.detached(object);
        }
    });
}

/// Those that the baked level lists, and then by id the others that it uses.
QList<Tileset> tilesetsOf(const Level& level, const TileArt& art)
{
    // By tileset id: one more than the greatest index in use.
    std::array<int, TileRef::lastTilesetId + 1> needed{};
    const auto use = [&](TileRef tile) {
        if (tile.index() >= needed[tile.tilesetId()])
            needed[tile.tilesetId()] = tile.index() + 1;
    };
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>()) {
            forEachBand(level.bounds(), [&](const QRect& band) {
                std::ranges::for_each(tiles->tiles.read(band).values(), use);
            });
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject& object : objects->paint) {
                if (!level.inheritsTile(object))
                    use(object.tile);
            }
        }
    });
    QList<int> ids = level.tilesets;
    for (int id = 1; id <= TileRef::lastTilesetId; ++id) {
        if (needed[id] != 0 && !ids.contains(id))
            ids << id;
    }

    QList<Tileset> tilesets;
    for (const int id : std::as_const(ids)) {
        const Tileset* tileset = art.tileset(id);
        if (!tileset)
            throw Error(
                Tr::tr("the level uses tileset %1, which the project does not have").arg(id));
        // Its number would be that of a tile in the next tileset.
        if (needed[id] > tileset->indexCount())
            throw Error(Tr::tr("the level uses tile %1, which tileset %2 does not have")
                            .arg(needed[id] - 1)
                            .arg(id));
        tilesets << *tileset;
    }
    return tilesets;
}

} // namespace

QStringList exportMap(const Project& project, const Level& level, const ExportSettings& wanted)
{
    QStringList warnings;
    const FileFormat format = requireFormatOf(wanted.path);
    const EngineLimits limits = limitsOf(wanted.preset);
    EngineFit engine(limits, warnings);
    const ExportSettings settings = engine.fitted(wanted, format);
    ExportFiles files(project, settings.path);
    TileArt art(project, level);
    ExportArt exportArt(art, files, settings, warnings);

    Level baked = bakeLevel(project, level, art, settings.collision, warnings);
    const auto keepsTemplate = [&](const MapObject& object) {
        // A template's tile is always one of a tileset file.
        const Tileset* tileset = art.tileset(object.tile.tilesetId());
        const bool keepsTileset =
            !tileset || (settings.tilesets != ExportSettings::Tilesets::Embedded &&
                         exportArt.canReferTo(tileset->source));
        return limits.readsTemplates && exportArt.canReferTo(object.link.path) && keepsTileset;
    };
    detachTemplates(baked, keepsTemplate, warnings);
    engine.fit(baked);
    forEachLayer(baked.layers, [&](Layer& layer) {
        if (auto* image = layer.as<ImageLayer>())
            exportArt.place(*image, layer.name);
    });

    QList<Tileset> tilesets = tilesetsOf(baked, art);
    if (const Theme* theme = project.theme(level.theme); theme && hasTerrainLayers(level)) {
        for (Tileset& tileset : tilesets)
            tileset = withThemeWangSets(project, *theme, tileset);
    }
    engine.fit(tilesets);
    for (Tileset& tileset : tilesets)
        exportArt.place(tileset);

    const TileMap map(std::move(baked), tilesets, art.tilesets(), files.folder());
    files.write([&](const ByteSink& sink) {
        (format == FileFormat::Tmx ? writeTmx : writeTmj)(map, settings.encoding, sink);
    });
    return warnings;
}

} // namespace mapwright
