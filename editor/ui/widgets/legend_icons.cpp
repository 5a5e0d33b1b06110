#include "editor/ui/widgets/legend_icons.h"

#include "core/render/level_painter.h"
#include "core/render/tile_art.h"

namespace mapwright {

namespace {

/// Returns the cell to draw around a terrain in its icon: the same terrain if it is open ground,
/// and otherwise some open ground.
Cell surroundingsOf(const Legend& legend, const Terrain& terrain)
{
    if (terrain.isFeature() || terrain.walkable)
        return {terrain.isFeature() ? terrain.ground : terrain.id};
    const auto open = std::ranges::find_if(
        legend.terrains, [](const Terrain& other) { return other.walkable && !other.isFeature(); });
    return {open == legend.terrains.end() ? terrain.id : open->id};
}

} // namespace

QString nameInView(const Terrain& terrain, View view)
{
    const bool isPlain = (terrain.name == u"Wall" && terrain.sideKind() == SideKind::Solid) ||
                         (terrain.name == u"Floor" && terrain.sideKind() == SideKind::Air);
    return view == View::Side && isPlain ? sideKindChoices().at(int(terrain.sideKind())).text
                                         : displayName(terrain.name);
}

QIcon pixelIcon(const QImage& art)
{
    QIcon icon;
    for (const int side : {16, 32, 48, 64}) {
        const bool shrinks = std::max(art.width(), art.height()) > side;
        const QImage fitted =
            art.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                .scaled(side, side, Qt::KeepAspectRatio,
                        shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        const QPixmap pixmap = QPixmap::fromImage(
            fitted.copy((fitted.width() - side) / 2, (fitted.height() - side) / 2, side, side));
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

QList<Choice> terrainChoices(const Project& project, const Level& level)
{
    Level sample = Level::blank({}, {3, 3}, level.theme);
    sample.tileSize = level.tileSize;
    if (level.grid.orientation == Orientation::Isometric)
        sample.grid.orientation = level.grid.orientation;
    TileArt art(project, sample);
    LevelPainter painter(project, sample, art);
    QList<Choice> choices;
    for (const Terrain& terrain : project.legend.terrains) {
        Raster<Cell> cells(sample.size, surroundingsOf(project.legend, terrain));
        const QPoint middle(1, 1);
        cells[middle] = project.legend.placed(terrain.id, cells[middle]);
        sample.baseTerrain().base.write(cells);
        choices.append(
            {nameInView(terrain, level.rules.movement.view), terrain.key,
             pixelIcon(painter.render(sample.placedLayers(), {middle, middle}, {level.tileSize}))});
    }
    return choices;
}

QList<Choice> entityChoices(const Project& project, const Level& level)
{
    TileArt art(project, level.tileSize);
    const Autotiler autotiler(project, level);
    QList<Choice> choices;
    for (const EntityType& type : project.legend.entityTypes)
        choices.append({displayName(type.name), type.key,
                        pixelIcon(art.tile(autotiler.spriteOf(MapObject::entity(type.key, {}))))});
    return choices;
}

QList<Choice> themeChoices(const Project& project)
{
    QList<Choice> choices;
    for (const Theme& theme : project.themes)
        choices.append({displayName(theme.name), theme.id});
    return choices;
}

QList<Choice> viewChoices()
{
    return numbered({Tr::tr("Top-down"), Tr::tr("Side view")});
}

QList<Choice> sideKindChoices()
{
    return numbered({Tr::tr("Air"), Tr::tr("Solid"), Tr::tr("Platform"), Tr::tr("Ladder"),
                     Tr::tr("Water"), Tr::tr("Deadly")});
}

QVariantList legendStructure(const Project& project, const Level& level)
{
    QVariantList structure{level.theme, level.tileSize, level.rules.movement.isSideView(),
                           QVariant::fromValue(project.themes),
                           QVariant::fromValue(project.tilesets)};
    for (const Terrain& terrain : project.legend.terrains)
        structure << terrain.key << terrain.name << terrain.colour << terrain.icon.bits()
                  << terrain.ground << terrain.walkable << int(terrain.sideKind())
                  << uint{terrain.character};
    for (const EntityType& type : project.legend.entityTypes)
        structure << type.key << type.name << type.colour << type.icon.bits()
                  << uint{type.character} << type.isProp;
    return structure;
}

Choice wangColourChoice(TileArt& art, const Tileset& tileset, int set, int colour)
{
    const WangSet& wangSet = tileset.wangSets[set];
    const WangColour& entry = wangSet.colours[colour - 1];
    const auto shareOf = [&](int tile) { return std::ranges::count(wangSet.tiles[tile], colour); };
    const int best =
        wangSet.tiles.isEmpty() ? -1 : std::ranges::max(wangSet.tiles.keys(), {}, shareOf);
    const int tile = entry.tile >= 0 || shareOf(best) == 0 ? entry.tile : best;
    QImage swatch(16, 16, QImage::Format_ARGB32_Premultiplied);
    swatch.fill(entry.colour);
    return {entry.name.isEmpty() ? Tr::tr("Colour %1").arg(colour) : entry.name, colour,
            pixelIcon(tile < 0 ? swatch : art.tile({tileset.id, tile}))};
}

QString wangSetName(const Tileset& tileset, int set)
{
    const QString& name = tileset.wangSets[set].name;
    return name.isEmpty() ? tileset.name : name;
}

} // namespace mapwright
