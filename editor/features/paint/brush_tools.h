#pragma once

#include "editor/ui/tools/brush_tool.h"

namespace mapwright {

class TerrainTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Terrain brush"); }
    Options options() const override { return Size | inkOptions(); }
    bool acceptsInk(Ink ink) const override { return ink == Ink::Terrain; }

    QString hint() const override;

protected:
    bool usesStamp() const override { return false; }
    QRegion hoverCells(const Pointer& pointer) override;
    QRegion drag(const Pointer& pointer) override;
    int apply(Level& draft, const QRegion& cells) const override;

private:
    void addSpot(const WangBrush& wang, const Pointer& pointer);

    /// The corners and edges of a Wang stroke that began with Ctrl down.
    QList<WangBrush::Spot> m_spots;
};

/// Places whole copies of the stamp side by side during a drag. In scatter mode it works like an
/// ordinary brush.
class StampTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Stamp"); }
    QString hint() const override;
    Options options() const override;
    bool acceptsInk(Ink ink) const override { return ink == Ink::Stamp; }

protected:
    bool usesStamp() const override { return true; }
    QRegion trail(QPoint from, QPoint to) const override;
    void startAt(QPoint cell) override;
};

class EraserTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Eraser"); }
    Options options() const override { return Size | Symmetry | KeepGround; }

protected:
    int apply(Level& draft, const QRegion& cells) const override;
};

class RevertTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Revert to generated"); }
    Options options() const override { return Size | Symmetry; }

    void release(const Pointer& pointer) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    int apply(Level& draft, const QRegion& cells) const override;
};

} // namespace mapwright
