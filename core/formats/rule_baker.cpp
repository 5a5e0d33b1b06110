#include "core/formats/rule_baker.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/object_pixels.h"
#include "core/render/tile_geometry.h"

namespace mapwright {

RuleBaker::RuleBaker(const Level& level, const LevelLayout& layout, const TileArt& art,
                     ExportIds& ids)
    : m_level(level), m_layout(layout), m_art(art), m_ids(ids), m_heights(level.size)
{
}

int RuleBaker::partFor(Layer::Kind kind, double opacity, int lowest)
{
    int index = lowest;
    while (index < std::ssize(m_parts) && (m_parts[index].opacity != opacity ||
                                           m_parts[index].content.index() != std::size_t(kind)))
        ++index;
    if (index >= limits::mapLayers)
        throw Error(Tr::tr("the rules stack their tiles on more layers than the limit of %1")
                        .arg(limits::mapLayers));
    if (index == std::ssize(m_parts)) {
        m_parts.push_back({blankContent(kind, m_level.size), opacity});
        if (auto* layer = std::get_if<TileLayer>(&m_parts.back().content))
            layer->tiles.pack();
    }
    return index;
}

MapObject RuleBaker::objectFor(const ShownRuleTile& shown, const Tileset* tileset,
                               QSize drawn) const
{
    const Projection& projection = m_layout.projection();
    const QSizeF unit = ObjectSpace::of(m_level).unit;
    QRectF pixels({}, (shown.tile.flips() & TileRef::Diagonal) != 0 ? drawn.transposed() : drawn);
    pixels.moveBottomLeft(projection.cellBox({}).bottomLeft() + m_layout.pixelsTo(shown.position));
    MapObject object = MapObject::ofTile(
        shown.tile, {0, 0, pixels.width() / unit.width(), pixels.height() / unit.height()});

    // Where an object is drawn depends on the grid and on the tileset's alignment, so measure it.
    const QPointF shift =
        pixels.topLeft() -
        projection.transformOf(object, tileset).mapRect(object.localBounds()).topLeft();
    const QTransform toCells = projection.objectsToPixels().inverted();
    object.position += toCells.map(shift) - toCells.map(QPointF());
    return object;
}

void RuleBaker::add(const ShownRuleTile& shown)
{
    const Tileset* tileset = m_art.tileset(shown.tile.tilesetId());
    const QPoint cell = shown.nearestCell();
    const QMargins overhang = m_layout.overhang(shown.tile.tilesetId());
    const QSize drawn = drawnSizeOf(tileset, shown.tile.index(), m_level.tileSize);
    // A tile layer draws in its own order, so tiles that overlap their neighbours cannot share one.
    // On an isometric level that order is the one that looks right.
    const bool fitsCell =
        m_level.grid.orientation == Orientation::Isometric ||
        (drawn.boundedTo(m_level.tileSize) == drawn && (!tileset || tileset->tileOffset.isNull()));
    if (shown.position == cell && fitsCell && m_level.bounds().contains(cell)) {
        const int index = partFor(Layer::Kind::Tile, shown.opacity, m_heights[cell]);
        std::get<TileLayer>(m_parts[index].content).tiles.set(cell, shown.tile);
        m_heights[cell] = quint16(index + 1);
        return;
    }

    const Projection& projection = m_layout.projection();
    const QRectF reach = projection.cellBox({})
                             .translated(m_layout.pixelsTo(shown.position))
                             .marginsAdded(fitsCell ? QMargins() : overhang);
    const QRect covered =
        projection.cellsTouching(reach.adjusted(0.5, 0.5, -0.5, -0.5)) & m_level.bounds();
    int height = 0;
    forEachCell(covered, [&](QPoint at) { height = std::max<int>(height, m_heights[at]); });
    const int index = partFor(Layer::Kind::Object, shown.opacity, std::max(height - 1, 0));
    forEachCell(covered, [&](QPoint at) { m_heights[at] = quint16(index + 1); });
    MapObject& object = std::get<ObjectLayer>(m_parts[index].content)
                            .paint.emplace_back(objectFor(shown, tileset, drawn));
    object.id = m_ids.newId(QString("rule %1 %2,%3 %4")
                                .arg(shown.rule->id)
                                .arg(shown.position.x())
                                .arg(shown.position.y())
                                .arg(shown.tile.bits()));
}

} // namespace mapwright
