#pragma once

#include "editor/ui/tools/snapping.h"

namespace mapwright {

/// Draws a shape object: a point or a tile with a click, a box with a drag, a polygon click by
/// click.
class ShapeObjectTool : public Tool {
public:
    using Tool::Tool;

    QString name() const override { return Tr::tr("Draw objects"); }
    QString hint() const override;
    Options options() const override { return ObjectShape | Snap; }
    bool acceptsInk(Ink ink) const override { return ink == Ink::Stamp && placesTiles(); }
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool cancel() override;
    bool canStepBack() const override { return !m_corners.isEmpty(); }
    void stepBack() override;
    void confirm() override;
    void paint(OverlayPainter& overlay) const override;

private:
    bool isByPoints() const { return MapObject{.shape = settings().objectShape}.hasPoints(); }
    bool placesTiles() const { return settings().objectShape == MapObject::Shape::Tile; }
    /// Returns a tile object for the selected tile. Throws Error if no tile is selected.
    MapObject tileStandingOn(QPointF foot) const;
    MapObject objectThrough(const QPolygonF& corners) const;
    ObjectRef add(Level& draft, const QPolygonF& corners) const;
    void finish(const QPolygonF& corners);

    /// The points clicked so far.
    QPolygonF m_corners;
    std::optional<QPointF> m_next;
};

} // namespace mapwright
