#include "core/edit/object_view.h"

#include "core/model/paint_index.h"
#include "core/model/shown_objects.h"

namespace mapwright {

ObjectView::ObjectView(const Level& level, int layerId)
    : m_level(level), m_placed(level.placedLayer(layerId)), m_projection(level),
      m_fromPixels(m_projection.objectsToPixels().inverted()),
      m_isPlain(level.grid.orientation == Orientation::Orthogonal && m_placed.offset.isNull() &&
                level.tileSize.width() == level.tileSize.height())
{
}

QPointF ObjectView::shift() const
{
    return m_fromPixels.map(m_placed.offset) - m_fromPixels.map(QPointF());
}

QTransform ObjectView::transform(const MapObject& object) const
{
    if (m_isPlain)
        return object.transform();
    return m_projection.transformOf(object) *
           QTransform::fromTranslate(m_placed.offset.x(), m_placed.offset.y()) * m_fromPixels;
}

QPointF ObjectView::centre(const MapObject& object) const
{
    const bool isPoint = object.shape == MapObject::Shape::Point;
    return transform(object).map(isPoint ? QPointF() : object.localBounds().center());
}

QPainterPath ObjectView::outline(const MapObject& object) const
{
    const double radius = std::min(object.size.width(), object.size.height()) / 2;
    QPainterPath path;
    if (object.hasPoints())
        path.addPolygon(object.points);
    else if (object.shape == MapObject::Shape::Ellipse)
        path.addEllipse(object.localBounds());
    else if (object.shape == MapObject::Shape::Capsule)
        path.addRoundedRect(object.localBounds(), radius, radius);
    else
        path.addRect(object.localBounds());
    if (object.shape == MapObject::Shape::Polygon)
        path.closeSubpath();
    return transform(object).map(path);
}

ObjectQuery ObjectView::queryFor(const QRectF& area) const
{
    if (m_isPlain)
        return {cellsAround(area)};
    const QRectF reach =
        transform(MapObject()).mapRect(QRectF(-1, -1, 3, 3)).adjusted(-1, -1, 1, 1);
    return {.cells = cellsAround(
                area.adjusted(-reach.right(), -reach.bottom(), -reach.left(), -reach.top())),
            .spread = spreadOn(m_level)};
}

QList<const MapObject*> ObjectView::around(const Legend& legend, const QRectF& area) const
{
    return ShownObjects(legend, m_level, *m_placed.layer->as<ObjectLayer>())
        .matching(queryFor(area),
                  [&](const MapObject& object) { return mayAppearIn(area, object); });
}

QList<const MapObject*> ObjectView::markedAround(const Legend& legend, const QRectF& area) const
{
    ObjectQuery query = queryFor(area);
    query.kinds = ObjectQuery::Others;
    return ShownObjects(legend, m_level, *m_placed.layer->as<ObjectLayer>())
        .matching(query, [&](const MapObject& object) {
            return !IndexedObjects::isPlain(object) && mayAppearIn(area, object);
        });
}

qsizetype ObjectView::countAround(const QRectF& area) const
{
    const ObjectLayer& layer = *m_placed.layer->as<ObjectLayer>();
    const ObjectQuery query = queryFor(area);
    std::vector<int> positions;
    layer.base.places().find(query, positions);
    const PaintIndex* index = PaintIndex::of(layer);
    if (index)
        index->find(query, positions);
    return std::ssize(positions) + (index ? 0 : layer.paint.size());
}

bool ObjectView::mayAppearIn(const QRectF& area, const MapObject& object) const
{
    if (m_isPlain)
        return touches(object.bounds(), area);
    // Enlarge the box, because an empty rectangle intersects nothing.
    return transform(object).mapRect(object.localBounds()).adjusted(-1, -1, 1, 1).intersects(area);
}

} // namespace mapwright
