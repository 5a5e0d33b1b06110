#pragma once

#include "editor/tools/cell_tool.h"

namespace mapwright {

/// Paints along the pointer's way, leaving no gap however fast it goes.
class BrushTool : public CellTool {
public:
    using CellTool::CellTool;

    QString hint() const override;

protected:
    /// All that the brush covers on its way. By default it has the options' size and form.
    virtual QRegion trail(QPoint from, QPoint to) const;
    /// Says where a stroke begins, before trail() is asked about it.
    virtual void startAt(QPoint) {}

    QRegion hoverCells(const Pointer& pointer) override;
    QRegion begin(const Pointer& pointer) override;
    QRegion drag(const Pointer& pointer) override;

private:
    /// Where the brush last was, from which Shift draws a line.
    std::optional<QPoint> m_last;
};

class TerrainTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Terrain brush"); }
    Options options() const override { return Size | inkOptions(); }
    bool takes(Ink ink) const override { return ink == Ink::Terrain; }

protected:
    bool usesStamp() const override { return false; }
};

/// Dragging lays whole copies of the stamp side by side. Scattering, it is an ordinary brush.
class StampTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Stamp"); }
    QString hint() const override;
    Options options() const override;
    bool takes(Ink ink) const override { return ink == Ink::Stamp; }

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

protected:
    int apply(Level& draft, const QRegion& cells) const override;
};

} // namespace mapwright
