#include "editor/features/objects/shape_object_tool.h"

#include "core/base/error.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_view.h"

namespace mapwright {

QString ShapeObjectTool::hint() const
{
    const QString snapping = Tr::tr("Ctrl: toggle snapping");
    if (isByPoints())
        return hintOf({Tr::tr("Click: add a point"), Tr::tr("Double-click or Enter: finish"),
                       snapping, Tr::tr("Esc: cancel")});
    if (placesTiles())
        return hintOf({Tr::tr("Click: place the tile chosen in the Tiles panel"), snapping});
    if (settings().objectShape == MapObject::Shape::Point)
        return hintOf({Tr::tr("Click: place"), snapping});
    return hintOf({Tr::tr("Drag: draw"), snapping});
}

MapObject ShapeObjectTool::tileStandingOn(QPointF foot) const
{
    const Clip& stamp = workspace().inks().stamp();
    const auto* chosen = stamp.isEmpty() ? nullptr : stamp.layers.front().as<TileLayer>();
    const TileRef tile = chosen ? chosen->tiles.at(stamp.cells.begin()->topLeft()) : TileRef();
    const Tileset* tileset = workspace().project().tileset(tile.tilesetId());
    if (tile.isNull() || !tileset || !tileset->hasTile(tile.index()))
        throw Error(Tr::tr("Choose a tile in the Tiles panel first."));
    const QSizeF unit = ObjectSpace::of(level()).unit;
    const QSizeF pixels =
        tileset->isBuiltIn() ? unit : QSizeF(tileset->tileRect(tile.index()).size());
    const QSizeF size(pixels.width() / unit.width(), pixels.height() / unit.height());
    // Tiled's objects have no diagonal flip.
    return {.shape = MapObject::Shape::Tile,
            .position = foot - QPointF(0, size.height()),
            .size = size,
            .tile = tile.withFlips(tile.flips() & (TileRef::Horizontal | TileRef::Vertical))};
}

MapObject ShapeObjectTool::objectThrough(const QPolygonF& corners) const
{
    if (placesTiles())
        return tileStandingOn(corners.last());
    MapObject object{.shape = settings().objectShape, .position = corners.last(), .size = {0, 0}};
    if (isByPoints()) {
        object.position = corners.first();
        object.points = corners.translated(-corners.first());
    } else if (object.shape != MapObject::Shape::Point) {
        const bool isText = object.shape == MapObject::Shape::Text;
        const QRectF box = corners.boundingRect();
        const double defaultWidth = isText ? 6 : 1;
        object.position = box.topLeft();
        object.size = {box.width() > 0 ? box.width() : defaultWidth,
                       box.height() > 0 ? box.height() : 1};
        object.text = isText ? Tr::tr("Text") : QString();
    }
    return object;
}

ObjectRef ShapeObjectTool::add(Level& draft, const QPolygonF& corners) const
{
    const int layerId = layerToEdit(draft, Layer::Kind::Object, workspace().layerId());
    return addObject(legend(), draft, layerId,
                     objectThrough(corners.translated(-ObjectView(draft, layerId).shift())));
}

void ShapeObjectTool::press(const Pointer& pointer)
{
    move(pointer);
    const QPointF at = m_next.value_or(pointer.at);
    const bool isOnAnEnd =
        !m_corners.isEmpty() && (at == m_corners.last() || at == m_corners.first());
    if (pointer.isRight() || isOnAnEnd)
        confirm();
    else
        m_corners.append(at);
}

void ShapeObjectTool::move(const Pointer& pointer)
{
    const QPointF next = Snapping(settings(), level(), pointer.hasControl()).point(pointer.at);
    m_next = next;
    if (!m_corners.isEmpty() || placesTiles())
        workspace().previews().showGhost(
            [&](Level& ghost) { add(ghost, QPolygonF(m_corners) << next); });
}

void ShapeObjectTool::release(const Pointer& pointer)
{
    if (!m_corners.isEmpty() && !isByPoints())
        finish(QPolygonF({m_corners.first(), m_next.value_or(pointer.at)}));
}

void ShapeObjectTool::stepBack()
{
    m_corners.removeLast();
    workspace().previews().hideGhost();
    if (!m_corners.isEmpty())
        workspace().previews().showGhost([&](Level& ghost) { add(ghost, m_corners); });
}

void ShapeObjectTool::confirm()
{
    if (isByPoints() &&
        m_corners.size() >= (settings().objectShape == MapObject::Shape::Polygon ? 3 : 2))
        finish(QPolygonF(m_corners));
    else if (!m_corners.isEmpty())
        emit workspace().statusMessage(Tr::tr("It needs more points. Press Esc to cancel."));
}

void ShapeObjectTool::finish(const QPolygonF& corners)
{
    cancel();
    ObjectRef added;
    if (workspace().edit(Tr::tr("Draw object"),
                         [&](Level& edited) { added = add(edited, corners); })) {
        workspace().setLayer(added.layer);
        workspace().selection().selectObjects({added});
    }
}

void ShapeObjectTool::leave()
{
    m_next.reset();
    if (m_corners.isEmpty())
        Tool::leave();
}

bool ShapeObjectTool::cancel()
{
    workspace().previews().hideGhost();
    return !std::exchange(m_corners, {}).isEmpty();
}

void ShapeObjectTool::paint(OverlayPainter& overlay) const
{
    for (const QPointF corner : m_corners)
        overlay.dot(corner, 3.5, OverlayPainter::accent);
    if (m_next)
        overlay.dot(*m_next, 3.5, Qt::white);
}

} // namespace mapwright
