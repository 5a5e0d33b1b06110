#include "core/themes/tiles_to_terrain.h"

#include "core/autotile/corners.h"
#include "core/autotile/wang_tiler.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/edit/cell_progress.h"
#include "core/edit/layer_edits.h"
#include "core/edit/legend_edits.h"
#include "core/model/terrain_support.h"
#include "core/themes/theme_edits.h"
#include "core/themes/wang_theme.h"

namespace mapwright {

namespace {

/// Returns the key of the ground with the colour's name. Adds a new ground if there is none, or if
/// the theme already has other art for it.
QString groundForColour(Project& project, const Theme& theme, const WangSource& source, int colour)
{
    const Tileset& tileset = *std::as_const(project).tileset(source.tileset);
    const WangSet& set = tileset.wangSets[source.set];
    const WangColour& wanted = set.colours[colour - 1];
    Legend& legend = project.legend;
    const auto hasSameName = [&](const Terrain& terrain) {
        return !terrain.isFeature() && terrain.name.compare(wanted.name, Qt::CaseInsensitive) == 0;
    };
    bool isWalkable = true;
    for (const Terrain& terrain : std::as_const(legend.terrains)) {
        if (!hasSameName(terrain))
            continue;
        if (lookIndexOf(theme, terrain.key) < 0 && !source.colours.contains(terrain.key))
            return terrain.key;
        isWalkable = terrain.walkable;
    }
    if (const Terrain* alike = legend.terrain(coloursByName(legend, tileset).key(wanted.name)))
        isWalkable = alike->walkable;
    addTerrain(legend, wanted.name.isEmpty() ? set.name + QString::number(colour) : wanted.name);
    Terrain& added = legend.terrains.last();
    added.walkable = isWalkable;
    if (wanted.colour.isValid())
        added.colour = wanted.colour.rgb();
    return added.key;
}

/// Returns the look that draws the set in the level's theme. Creates the look if there is none.
Look lookForSet(Project& project, int levelId, const WangSetUse& use)
{
    Level& level = *project.level(levelId);
    const auto find = [&]() -> const Look* {
        const Theme* theme = project.theme(level.theme);
        for (int index = 0; theme && index < theme->looks.size(); ++index) {
            const Look& look = theme->looks[index];
            if (look.kind == Look::Kind::Wang && look.wang.tileset == use.tileset &&
                look.wang.set == use.set)
                return &look;
        }
        return nullptr;
    };
    const Tileset tileset = *std::as_const(project).tileset(use.tileset);
    WangSource source = find() ? find()->wang : WangSource{use.tileset, use.set};
    const Theme* current = project.theme(level.theme);
    // Existing terrain keeps its look, and entities keep their sprites.
    if (!find() && terrainsIn(project.legend, level).isEmpty()) {
        const QMap<QString, TileRef> sprites = current ? current->entities : Theme().entities;
        level.theme = addTheme(project, tileset.name);
        themeToEdit(project, level.theme).entities = sprites;
    }
    const Theme theme = *project.theme(ensureEditableTheme(project, levelId));
    for (int colour = 1; colour <= tileset.wangSets[use.set].colours.size(); ++colour) {
        if (source.colours.key(colour).isEmpty())
            source.colours[groundForColour(project, theme, source, colour)] = colour;
    }
    assignWangSet(project, theme.id, source);
    return *find();
}

/// Returns the colour at the tile's top left corner for a corner set, and otherwise the tile's
/// topmost colour.
quint8 colourOfCell(const WangTiler& tiler, const Raster<TileRef>& tiles, QPoint cell)
{
    if (!tiler.isOnCorners()) {
        const WangId id = tiler.tiles().idOf(tiles[cell]).value_or(WangId{});
        const int step = tiler.tiles().kind() == WangSet::Kind::Edge ? 2 : 1;
        quint8 upper = id[0];
        for (int place = step; place < 8; place += step)
            upper = tiler.upperOf(upper, id[place]);
        return upper;
    }
    for (const int side : {1, 0, 2, 3}) {
        // Each of the four tiles around this point touches it with the opposite corner.
        const TileRef tile = tiles.valueOr(cell + cornerCellSteps[side], {});
        if (const std::optional<WangId> id = tiler.tiles().idOf(tile))
            return (*id)[(2 * side + 5) % 8];
    }
    return 0;
}

TerrainLayer terrainOfTiles(const Legend& legend, const Look& look, const WangTiler& tiler,
                            const Raster<TileRef>& tiles)
{
    std::array<Cell, 256> cells{};
    for (const auto& [key, colour] : look.wang.colours.asKeyValueRange()) {
        if (const Terrain* terrain = legend.terrain(key))
            cells.at(colour) = legend.placed(terrain->id, {});
    }
    TerrainLayer layer(tiles.size());
    forEachCellWithProgress(tiles.bounds(), [&](QPoint at) {
        if (const Cell cell = cells[colourOfCell(tiler, tiles, at)]; !cell.isEmpty())
            layer.paint.set(at, cell);
    });
    return layer;
}

/// Stores the variants as overrides, and removes the tiles that the terrain draws from `tiles`.
TerrainFromTiles moveTilesToTerrain(const WangTiler& tiler, Raster<TileRef>& tiles,
                                    TerrainLayer& terrain)
{
    TerrainFromTiles counts;
    Progress progress(2);
    progress.next();
    const Raster<WangTiler::Place> places = tiler.places(terrain, tiles.bounds());
    progress.next();
    const QPoint toPlace = tiler.isOnCorners() ? QPoint(1, 1) : QPoint();
    forEachCellWithProgress(tiles.bounds(), [&](QPoint at) {
        const WangId& drawn = places[at + toPlace].drawn;
        const std::optional<WangId> id = tiler.tiles().idOf(tiles[at]);
        if (!id) {
            counts.added += drawn != WangId{} ? 1 : 0;
        } else if (*id != drawn) {
            ++counts.kept;
        } else {
            const QList<TileVariant>* variants = tiler.tiles().variants(drawn);
            if (!variants || variants->size() != 1 || variants->first().tile != tiles[at])
                terrain.overrides.set(at, tiles[at]);
            tiles[at] = {};
            ++counts.converted;
        }
    });
    return counts;
}

} // namespace

QList<WangSetUse> wangSetsIn(const Project& project, const Level& level, int layerId)
{
    const auto* layer = level.content<TileLayer>(layerId);
    if (!layer)
        return {};
    QHash<std::pair<int, int>, qint64> counts;
    const Raster<TileRef> tiles = layer->tiles.read(layer->tiles.usedBounds());
    forEachCellWithProgress(tiles.bounds(), [&](QPoint at) {
        ++counts[{tiles[at].tilesetId(), tiles[at].index()}];
    });

    QList<WangSetUse> uses;
    for (const Tileset& tileset : project.tilesets) {
        for (int set = 0; set < tileset.wangSets.size(); ++set) {
            WangSetUse use{tileset.id, set};
            for (const int index : tileset.wangSets[set].tiles.keys())
                use.tileCount += counts.value({tileset.id, index});
            if (use.tileCount > 0)
                uses.append(use);
        }
    }
    std::ranges::stable_sort(uses, std::greater(), &WangSetUse::tileCount);
    return uses;
}

TerrainFromTiles turnTilesIntoTerrain(Project& project, int levelId, int layerId,
                                      const WangSetUse& use)
{
    Project changed = project;
    Level& level = *changed.level(levelId);
    requireTerrainSupport(level);
    Progress progress(5);
    progress.next();
    if (std::ranges::none_of(wangSetsIn(changed, level, layerId), [&](const WangSetUse& found) {
            return found.tileset == use.tileset && found.set == use.set;
        }))
        throw Error(Tr::tr("The layer has no tiles of that Wang set."));

    const Look look = lookForSet(changed, levelId, use);
    const std::optional<WangTiler> tiler = WangTiler::of(changed, look);
    Raster<TileRef> tiles = level.content<TileLayer>(layerId)->tiles.read(level.bounds());
    progress.next();
    TerrainLayer terrain = terrainOfTiles(changed.legend, look, *tiler, tiles);
    progress.next(3);
    TerrainFromTiles result = moveTilesToTerrain(*tiler, tiles, terrain);
    level.content<TileLayer>(layerId)->tiles.write(tiles);

    result.layerId = addLayer(level, Layer::Kind::Terrain, layerId);
    moveLayer(level, result.layerId, *placeOf(level, layerId));
    const Layer& source = *level.layer(layerId);
    Layer& added = *level.layer(result.layerId);
    added.content = terrain;
    added.visible = source.visible;
    added.opacity = source.opacity;
    added.tint = source.tint;
    added.parallax = source.parallax;
    added.blendMode = source.blendMode;
    added.offset = source.offset;
    if (tiler->isOnCorners()) {
        const bool isIsometric = level.grid.orientation == Orientation::Isometric;
        added.offset -=
            QPointF(isIsometric ? 0 : level.tileSize.width(), level.tileSize.height()) / 2;
    }
    project = std::move(changed);
    return result;
}

} // namespace mapwright
