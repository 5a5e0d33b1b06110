#pragma once

#include "editor/ui/tools/ink_settings.h"
#include "editor/ui/tools/tool.h"

namespace mapwright {

/// The base class of tools that paint cells. It provides Alt-click to pick, right-drag to capture a
/// stamp, the ghost, symmetry, and the selection as a mask.
class CellTool : public Tool {
public:
    using Tool::Tool;

    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool cancel() override;
    bool canTurn() const override;
    void turn(Turn turn) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    /// Returns the cells that a click would paint.
    virtual QRegion hoverCells(const Pointer& pointer) = 0;
    /// These return the cells to outline. They update the stroke through extend() or replace().
    virtual QRegion begin(const Pointer& pointer) = 0;
    virtual QRegion drag(const Pointer& pointer) = 0;
    /// Paints the cells, by default with the ink. Returns the changed layer. Throws Error on
    /// failure.
    virtual int apply(Level& draft, const QRegion& cells) const;
    virtual bool showsGhost() const { return true; }
    virtual bool usesStamp() const { return workspace().inks().current() == Ink::Stamp; }

    void extend(const QRegion& cells);
    void replace(const QRegion& cells);
    /// Returns all cells that the current stroke was extended by.
    const QRegion& stroked() const { return m_stroked; }
    InkSettings inkSettings() const;
    /// Returns nullopt unless the ink is a Wang colour.
    std::optional<WangBrush> wangBrush() const;
    Brush brush() const;
    Options inkOptions() const;
    static QStringList pickHints();
    /// Sets the corner of one copy of the stamp. The other copies repeat from there.
    void setStampOrigin(QPoint origin) { m_stampOrigin = origin; }
    QPoint stampOrigin() const { return m_stampOrigin; }

private:
    enum class State { Hovering, Painting, Capturing };

    void pick(QPoint cell);
    /// Returns false if the tile is in no Wang set.
    bool pickWangColour(TileRef tile);
    void capture(const QRect& cells);

    State m_state = State::Hovering;
    QPoint m_captureStart;
    QPoint m_stampOrigin;
    QRegion m_outline;
    QRegion m_stroked;
    int m_changedLayer = 0;
    /// The scatter seed. It changes with each stroke, so that strokes scatter differently.
    quint64 m_seed = 0;
};

} // namespace mapwright
