#include "core/themes/tileset_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include <QSet>

namespace mapwright {

namespace {

using TileVisitor = std::function<void(TileRef&)>;

void visitGridTiles(Grid<TileRef>& grid, const TileVisitor& visit)
{
    for (const QRect& used : grid.differences(Grid<TileRef>(grid.size()))) {
        Raster<TileRef> tiles = grid.read(used);
        std::ranges::for_each(tiles.values(), std::cref(visit));
        grid.write(tiles);
    }
}

void visitThemeTiles(Theme& theme, const TileVisitor& visit)
{
    visit(theme.collision);
    std::ranges::for_each(theme.entities, visit);
    for (Look& look : theme.looks) {
        for (QList<TileVariant>& variants : look.tiles)
            std::ranges::for_each(variants, visit, &TileVariant::tile);
    }
    forEachRule(theme.ruleLayers, [&](RuleLayer&, RuleGroup&, PatternRule& rule) {
        for (RuleStamp& stamp : rule.stamps)
            std::ranges::for_each(stamp.tiles, visit, &RuleStamp::Tile::tile);
    });
}

void visitLevelTiles(Level& level, const TileVisitor& visit)
{
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* terrain = layer.as<TerrainLayer>()) {
            visitGridTiles(terrain->overrides, visit);
        } else if (auto* tiles = layer.as<TileLayer>()) {
            visitGridTiles(tiles->tiles, visit);
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            std::ranges::for_each(objects->base.edit(), visit, &MapObject::tile);
            std::ranges::for_each(objects->paint, visit, &MapObject::tile);
        } else if (auto* automatic = layer.as<AutoLayer>(); automatic && automatic->tileset != 0) {
            TileRef first(automatic->tileset, 0);
            visit(first);
            automatic->tileset = first.tilesetId();
        }
    });
    std::ranges::for_each(level.rules.blocking.tiles, visit);
    for (RunRecord& run : level.generation.history.runs) {
        for (HandWork& handWork : run.handWork)
            std::ranges::for_each(handWork.locked.objects, visit, &MapObject::tile);
    }
    for (ObjectTemplate& base : level.tiled.templates)
        visit(base.object.tile);
    if (!level.fill)
        return;
    std::ranges::for_each(level.fill->style.tiles, visit);
    for (FilledLayer& filled : level.fill->layers) {
        visitGridTiles(filled.original, visit);
        visitGridTiles(filled.generated, visit);
    }
}

/// Returns the index in `after` of the entry with the name of `before[index]`, or else `index`.
template <typename Named>
int indexByName(const QList<Named>& before, const QList<Named>& after, int index)
{
    const QString name = before.value(index).name;
    const Named* same =
        after.value(index).name == name ? nullptr : findBy(after, &Named::name, name);
    return same ? int(same - after.constData()) : index;
}

/// Keeps `source` on the same set and colours if another program has reordered them.
void followNames(WangSource& source, const Tileset& before, const Tileset& after)
{
    const QList<WangColour> colours = before.wangSets.value(source.set).colours;
    source.set = indexByName(before.wangSets, after.wangSets, source.set);
    for (int& colour : source.colours) {
        if (colour > 0)
            colour = indexByName(colours, after.wangSets.value(source.set).colours, colour - 1) + 1;
    }
}

/// Maps the tile indexes of a sheet to those of a sheet that is at least as wide.
struct Widening {
    int from = 0;
    int to = 0;

    int operator()(int index) const
    {
        return index < 0 || from == 0 || to < from ? index : index / from * to + index % from;
    }

    template <typename Value>
    QMap<int, Value> keysOf(const QMap<int, Value>& byIndex) const
    {
        QMap<int, Value> renumbered;
        for (const auto& [index, value] : byIndex.asKeyValueRange())
            renumbered[(*this)(index)] = value;
        return renumbered;
    }
};

} // namespace

void forEachTileOf(Project& project, const std::function<void(TileRef&)>& visit)
{
    std::ranges::for_each(project.legend.terrains, visit, &Terrain::icon);
    std::ranges::for_each(project.legend.entityTypes, visit, &EntityType::icon);
    for (Theme& theme : project.themes)
        visitThemeTiles(theme, visit);
    for (Prefab& prefab : project.prefabs)
        std::ranges::for_each(prefab.tiles.values(), std::cref(visit));
    for (Level& level : project.levels)
        visitLevelTiles(level, visit);
}

void removeTileset(Project& project, int tilesetId)
{
    const Tileset* tileset = std::as_const(project).tileset(tilesetId);
    if (!tileset || tileset->isBuiltIn())
        throw Error(Tr::tr("Only your own tilesets can be removed."));
    bool isUsed = !wangSourcesFrom(project, tilesetId).isEmpty();
    Project copy = project;
    forEachTileOf(copy, [&](TileRef& tile) { isUsed |= tile.tilesetId() == tilesetId; });
    if (isUsed)
        throw Error(Tr::tr("The tileset \"%1\" is still used by a level, a theme or an icon.")
                        .arg(tileset->name));
    project.tilesets.removeIf([&](const Tileset& other) { return other.id == tilesetId; });
    for (Level& level : project.levels)
        level.tiled.tilesets.removeAll(tilesetId);
}

bool hasImageGrown(const Tileset& tileset, QSize imageSize)
{
    Tileset grown = tileset;
    grown.imageSize = imageSize;
    return tileset.tileCount() > 0 && grown.columns() >= tileset.columns() &&
           grown.rows() >= tileset.rows() && grown.tileCount() > tileset.tileCount();
}

void growTileset(Project& project, int tilesetId, QSize imageSize)
{
    Tileset grown = *std::as_const(project).tileset(tilesetId);
    Widening widened{grown.columns()};
    grown.imageSize = imageSize;
    widened.to = grown.columns();
    grown.displayOrder.clear();
    grown.tiles = widened.keysOf(grown.tiles);
    for (TileData& data : grown.tiles) {
        for (AnimationFrame& frame : data.animation)
            frame.tile = widened(frame.tile);
    }
    for (WangSet& set : grown.wangSets) {
        set.tile = widened(set.tile);
        set.tiles = widened.keysOf(set.tiles);
        for (WangColour& colour : set.colours)
            colour.tile = widened(colour.tile);
    }
    replaceTileset(project, grown);
}

void replaceTileset(Project& project, const Tileset& replacement)
{
    if (replacement.tileCount() > TileRef::lastIndex + 1)
        throw Error(Tr::tr("a tileset holds at most %1 tiles").arg(TileRef::lastIndex + 1));
    const Tileset old = std::exchange(*project.tileset(replacement.id), replacement);
    forEachWangSource(project, [&](WangSource& source) {
        if (source.tileset == old.id)
            followNames(source, old, replacement);
    });
    if (old.columns() >= replacement.columns() || old.tileSize != replacement.tileSize)
        return;
    const Widening widened{old.columns(), replacement.columns()};
    forEachTileOf(project, [&](TileRef& tile) {
        if (tile.tilesetId() == old.id && old.hasTile(tile.index()))
            tile = {old.id, widened(tile.index()), tile.flips()};
    });
}

QList<WangSource> wangSourcesFrom(const Project& project, int tilesetId)
{
    QList<WangSource> sources;
    for (const Theme& theme : project.themes) {
        for (const Look& look : theme.looks) {
            if (look.kind == Look::Kind::Wang && look.wang.tileset == tilesetId)
                sources.append(look.wang);
        }
    }
    return sources;
}

void forEachWangSource(Project& project, const std::function<void(WangSource&)>& visit)
{
    for (Theme& theme : project.themes) {
        for (Look& look : theme.looks) {
            if (look.kind == Look::Kind::Wang)
                visit(look.wang);
        }
    }
    for (Level& level : project.levels) {
        if (level.fill && level.fill->style.usesWangSet())
            visit(level.fill->style.wang);
    }
}

void matchTilesetIds(Project& project, const Project& reference)
{
    QHash<int, int> ids;
    QSet<int> taken;
    int next = std::max(Project::firstUserTilesetId, nextIdIn(reference.tilesets));
    for (const Tileset& tileset : std::as_const(project.tilesets)) {
        const auto same = std::ranges::find_if(reference.tilesets, [&](const Tileset& other) {
            return !taken.contains(other.id) && other.source == tileset.source &&
                   other.isBuiltIn() == tileset.isBuiltIn() &&
                   (!other.source.isEmpty() || other.name == tileset.name);
        });
        const int id = same == reference.tilesets.end() ? next++ : same->id;
        if (id > Project::lastUserTilesetId)
            throw Error(Tr::tr("a project holds at most %1 tilesets")
                            .arg(Project::lastUserTilesetId - Project::firstUserTilesetId + 1));
        taken.insert(id);
        if (id != tileset.id)
            ids[tileset.id] = id;
    }
    if (ids.isEmpty())
        return;

    const auto renumber = [&](int& id) { id = ids.value(id, id); };
    std::ranges::for_each(project.tilesets, renumber, &Tileset::id);
    for (Level& level : project.levels)
        std::ranges::for_each(level.tiled.tilesets, renumber);
    forEachWangSource(project, [&](WangSource& source) { renumber(source.tileset); });
    forEachTileOf(project, [&](TileRef& tile) {
        tile = {ids.value(tile.tilesetId(), tile.tilesetId()), tile.index(), tile.flips()};
    });
}

} // namespace mapwright
