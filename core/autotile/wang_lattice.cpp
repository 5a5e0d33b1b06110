#include "core/autotile/wang_lattice.h"

#include "core/model/projection.h"

namespace mapwright {

WangLattice::WangLattice(const Level& level) : m_staggersColumns(level.grid.stagger.alongX)
{
    const Projection projection(level);
    if (projection.isAffine())
        return;
    const QPointF step =
        projection.cellBox(asRows({0, 1})).topLeft() - projection.cellBox({}).topLeft();
    m_shift = (m_staggersColumns ? step.y() : step.x()) > 0 ? 1 : -1;
}

QPoint WangLattice::placeOf(QPoint cell) const
{
    if (m_shift == 0)
        return cell;
    const QPoint inRows = asRows(cell);
    const QPoint halves = asRows({2 * inRows.x() + (inRows.y() & 1) * m_shift, inRows.y()});
    return {(halves.y() + halves.x()) / 2, (halves.y() - halves.x()) / 2};
}

QPoint WangLattice::cellAt(QPoint place) const
{
    if (m_shift == 0)
        return place;
    const QPoint halves = asRows({place.x() - place.y(), place.x() + place.y()});
    return asRows({(halves.x() - (halves.y() & 1) * m_shift) / 2, halves.y()});
}

QRect WangLattice::placesOf(const QRect& cells) const
{
    if (m_shift == 0)
        return cells;
    QRect places;
    for (const QPoint corner :
         {cells.topLeft(), cells.topRight(), cells.bottomLeft(), cells.bottomRight()})
        places |= QRect(placeOf(corner) - QPoint(1, 1), QSize(3, 3));
    return places;
}

} // namespace mapwright
