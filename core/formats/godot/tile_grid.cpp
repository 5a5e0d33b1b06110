#include "core/formats/godot/tile_grid.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QtEndian>

namespace mapwright::godot {

TileGrid::TileGrid(const Level& level) : projection(level)
{
    enum Layout { Stacked, StackedOffset, DiamondDown = 5 };
    const Orientation orientation = level.grid.orientation;
    if (orientation == Orientation::Oblique)
        throw Error(Tr::tr("Godot has no oblique grid"));

    const QRectF first = projection.cellBox({});
    box = first.translated(-first.center());
    outline = projection.cellOutline({}).translated(-first.center());
    shape = orientation == Orientation::Orthogonal ? Square : Isometric;
    Layout layout = orientation == Orientation::Isometric ? DiamondDown : Stacked;
    QSize size = first.size().toSize();
    QPointF firstCorner;
    const bool isAlongX = !projection.isAffine() && level.grid.stagger.alongX;
    if (!projection.isAffine()) {
        // As in Projection, this works on rows, and columns trade places with them.
        const auto asRows = [&](auto value) { return isAlongX ? value.transposed() : value; };
        const QPointF step =
            asRows(projection.cellBox(asRows(QPoint(0, 1))).topLeft() - first.topLeft());
        QSize rowBox = asRows(size);
        if (4 * step.y() == 3 * rowBox.height()) {
            shape = Hexagon;
        } else if (2 * step.y() != rowBox.height()) {
            // Godot's hexagons have one proportion. Squares put any others in the right places.
            shape = HalfOffsetSquare;
            rowBox.setHeight(int(step.y()));
        }
        size = asRows(rowBox);
        layout = step.x() < 0 ? StackedOffset : Stacked;
        firstCorner = asRows(QPointF(step.x() < 0 ? rowBox.width() / 2.0 : 0, 0));
    }
    origin = first.center() - QRectF(firstCorner, size).center();
    properties = {{"tile_shape", whole(shape)},
                  {"tile_layout", whole(layout)},
                  {"tile_offset_axis", whole(int(isAlongX))},
                  {"tile_size", vector2i(size)}};
}

void TileMapData::add(QPoint cell, const Tile& tile)
{
    for (const int number :
         {cell.x(), cell.y(), tile.source, tile.coords.x(), tile.coords.y(), tile.alternative}) {
        const quint16 stored = qToLittleEndian(quint16(number));
        m_bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
}

QString TileMapData::value() const
{
    if (m_bytes.isEmpty())
        return "PackedByteArray()";
    const QByteArray version(2, '\0');
    return "PackedByteArray(\"" + QString::fromLatin1(QByteArray(version + m_bytes).toBase64()) +
           "\")";
}

} // namespace mapwright::godot
