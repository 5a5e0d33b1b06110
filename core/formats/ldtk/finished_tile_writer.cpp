#include "core/formats/ldtk/finished_tile_writer.h"

#include "core/autotile/corners.h"
#include "core/autotile/swatches.h"
#include "core/base/tr.h"

#include <QTransform>

namespace mapwright::ldtk {

FinishedTileWriter::FinishedTileWriter(LevelDraft& draft, ExportState& state,
                                       TilesetWriter& tilesets, const LayerDefinitions& definitions,
                                       LayerInstances& instances, TileArt& art)
    : m_draft(draft), m_state(state), m_tilesets(tilesets), m_definitions(definitions),
      m_instances(instances), m_art(art), m_level(*draft.level), m_side(m_level.tileSize.width())
{
}

QRect FinishedTileWriter::cellsUnder(TileRef tile, QPoint bottomLeft) const
{
    const Tileset* tileset = m_art.tileset(tile.tilesetId());
    const QSizeF size = tileset ? tileset->tileSize : m_level.tileSize;
    const QRectF cells((bottomLeft - QPointF(0, size.height())) / m_side, size / m_side);
    return cells.toAlignedRect() & m_level.bounds();
}

QList<FinishedTile> FinishedTileWriter::tilesOf(const Layer& layer, const Raster<quint8>& coloured)
{
    QList<FinishedTile> tiles;
    if (const auto* grid = layer.as<TileLayer>()) {
        const Raster<TileRef> cells = grid->tiles.read(grid->tiles.usedBounds());
        forEachCell(cells.bounds(), [&](QPoint cell) {
            const bool isShownByLdtk =
                coloured.valueOr(cell, 0) != 0 && cells[cell].tilesetId() == swatches::tilesetId;
            if (!cells[cell].isNull() && !isShownByLdtk)
                tiles.append({cells[cell], (cell + QPoint(0, 1)) * m_side});
        });
    }
    for (const MapObject& object :
         layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->paint : QList<MapObject>()) {
        const Tileset* tileset = object.shape == MapObject::Shape::Tile && object.visible
                                     ? m_art.tileset(object.tile.tilesetId())
                                     : nullptr;
        if (!tileset)
            continue;
        const QRectF pixels = QTransform::fromScale(m_side, m_side).mapRect(object.bounds());
        if (object.turnedTile().isNull() ||
            (!tileset->isCollection && pixels.size().toSize() != tileset->tileSize))
            m_state.warn(Tr::tr("LDtk cannot scale or tilt tiles, so such tile objects of "
                                "\"%1\" are left out")
                             .arg(layer.name));
        else
            tiles.append({object.turnedTile(), pixels.bottomLeft().toPoint(), object.opacity});
    }
    return tiles;
}

int FinishedTileWriter::tileLayerFor(const Sheet& sheet, const PlacedLayer& placed, int original)
{
    const QPoint shift = sheet.tileset.tileOffset - sheet.shiftOn(m_side);
    const QJsonObject definition = m_definitions.withUid(original);
    const QJsonValue chosen = m_draft.layers.value(original)["overrideTilesetUid"];
    if (m_instances.hasLevelGrid(definition) &&
        (chosen.isDouble() ? chosen : definition["tilesetDefUid"]) == sheet.uid) {
        m_instances.useOriginal(original, placed, placed.offset.toPoint() + shift, placed.opacity);
        return original;
    }
    QJsonObject settings{{"tilesetDefUid", sheet.uid}};
    setPair(settings, "pxOffset", shift);
    const int uid = m_instances.addDefinition("Tiles", placed, settings);
    m_instances.use(uid, placed, placed.offset.toPoint() + shift);
    return uid;
}

qsizetype FinishedTileWriter::targetFor(QList<Target>& targets, qsizetype lowest,
                                        const Sheet& sheet, const PlacedLayer& placed, int original)
{
    // Past this, the order of overlapping tiles is not worth more layers.
    constexpr qsizetype mostTargets = 32;
    qsizetype last = -1;
    for (qsizetype index = 0; index < targets.size() && last < lowest; ++index)
        last = targets[index].sheet == &sheet ? index : last;
    if (last >= lowest || (last >= 0 && targets.size() >= mostTargets))
        return last;
    const int uid = tileLayerFor(sheet, placed, last < 0 ? original : -1);
    targets.append({&sheet, uid, m_instances.cellCountOf(uid),
                    objectsIn(m_draft.layers[uid].take("gridTiles"))});
    return targets.size() - 1;
}

QPoint FinishedTileWriter::marginFor(const QList<FinishedTile>& tiles, QPoint offset) const
{
    QPoint first;
    for (const FinishedTile& each : tiles) {
        const QPoint pixel = each.bottomLeft - QPoint(0, m_side);
        if ((pixel.x() < first.x() || pixel.y() < first.y()) &&
            !cellsUnder(each.tile, each.bottomLeft + offset).isEmpty())
            first = {std::min(first.x(), pixel.x()), std::min(first.y(), pixel.y())};
    }
    return QPoint((m_side - 1 - first.x()) / m_side, (m_side - 1 - first.y()) / m_side) * m_side;
}

void FinishedTileWriter::write(PlacedLayer placed, const QList<FinishedTile>& tiles, int original)
{
    const QPoint margin = marginFor(tiles, placed.offset.toPoint());
    placed.offset -= margin;
    QList<Target> targets;
    // For each cell, the index of the highest target that draws on it.
    Raster<quint16> heights(tiles.isEmpty() ? QSize(0, 0) : m_level.size);
    for (const FinishedTile& finished : tiles) {
        const auto [sheet, tile] = m_tilesets.find(m_art, finished.tile);
        if (!sheet)
            continue;
        if (sheet->tileset.tileSize != sheet->tileset.tileSize.transposed()) {
            m_state.warn(Tr::tr("LDtk's tiles are square, so those of \"%1\" are left out")
                             .arg(sheet->tileset.name));
            continue;
        }
        const QRect cells = cellsUnder(finished.tile, finished.bottomLeft);
        quint16 lowest = 0;
        forEachCell(cells, [&](QPoint cell) { lowest = std::max(lowest, heights[cell]); });
        const qsizetype index = targetFor(targets, lowest, *sheet, placed, original);
        forEachCell(cells, [&](QPoint cell) { heights[cell] = quint16(index); });
        Target& target = targets[index];
        const QPoint pixel = finished.bottomLeft - QPoint(0, m_side) + margin;
        if (!QRect({}, target.cells * m_side).contains(pixel)) {
            m_state.warn(Tr::tr("the tiles of \"%1\" that are outside the level are left out")
                             .arg(placed.layer->name));
            continue;
        }
        const QPoint cell = nearestCellIn({{}, target.cells}, pixel / m_side);
        if (cell * m_side != pixel)
            m_state.warn(Tr::tr("some tiles of \"%1\" are off the grid. Loaders draw them "
                                "there, but LDtk's editor moves them onto it")
                             .arg(placed.layer->name));
        target.tiles.append(sheet->tileJson(tile, pixel, finished.opacity,
                                            {cell.y() * target.cells.width() + cell.x()}));
    }
    for (Target& target : targets) {
        // LDtk lists the tiles by cell, and each cell's from the bottom.
        if (target.uid == original)
            std::ranges::stable_sort(target.tiles, {},
                                     [](const QJsonObject& tile) { return tile["d"][0].toInt(); });
        m_draft.layers[target.uid]["gridTiles"] = arrayOf(target.tiles);
    }
}

} // namespace mapwright::ldtk
