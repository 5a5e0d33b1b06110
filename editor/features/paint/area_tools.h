#pragma once

#include "editor/ui/tools/cell_tool.h"

namespace mapwright {

/// Fills the area of matching cells under the pointer. On a large level it is a long edit.
class FillTool : public CellTool {
public:
    using CellTool::CellTool;

    QString name() const override { return Tr::tr("Fill"); }
    QString hint() const override;
    Options options() const override { return inkOptions(); }
    bool acceptsInk(Ink ink) const override { return ink != Ink::Entity; }

protected:
    QRegion hoverCells(const Pointer& pointer) override;
    QRegion begin(const Pointer& pointer) override;
    QRegion drag(const Pointer&) override { return {}; }
    bool showsGhost() const override { return false; }

private:
    bool isSmallLevel() const;
    QRegion areaAt(const Pointer& pointer) const;
};

/// Draws a line, a rectangle or an ellipse by dragging.
class ShapeTool : public CellTool {
public:
    using CellTool::CellTool;

    QString name() const override { return Tr::tr("Shapes"); }
    QString hint() const override;
    Options options() const override;
    bool acceptsInk(Ink ink) const override { return ink != Ink::Entity; }

protected:
    QRegion hoverCells(const Pointer& pointer) override;
    QRegion begin(const Pointer& pointer) override;
    QRegion drag(const Pointer& pointer) override;

private:
    QRegion shapeTo(const Pointer& pointer) const;

    QPoint m_start;
};

/// Picks a terrain, a tile or an entity with a plain click.
class PickerTool : public CellTool {
public:
    using CellTool::CellTool;

    QString name() const override { return Tr::tr("Picker"); }
    QString hint() const override;
    void press(const Pointer& pointer) override;

protected:
    QRegion hoverCells(const Pointer& pointer) override
    {
        return QRect(pointer.cell(), QSize(1, 1));
    }
    QRegion begin(const Pointer&) override { return {}; }
    QRegion drag(const Pointer&) override { return {}; }
    bool showsGhost() const override { return false; }
};

} // namespace mapwright
