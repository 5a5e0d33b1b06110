#pragma once

#include "editor/ui/tools/tool.h"

namespace mapwright {

/// Selects cells. Dragging the selection moves its content.
class SelectTool : public Tool {
public:
    enum class Kind { Rectangle, Wand, SameTile };

    SelectTool(Workspace& workspace, Kind kind) : Tool(workspace), m_kind(kind) {}

    QString name() const override;
    QString hint() const override;
    Options options() const override { return AllLayers; }
    Qt::CursorShape cursor() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool nudge(QPoint step) override;
    bool canTurn() const override { return !workspace().selection().cells().isEmpty(); }
    void turn(Turn turn) override;

private:
    enum class State { Hovering, Selecting, Moving };

    void select(QPoint cell);
    /// Shows the selection's content, transformed and moved, as a stroke. Of a large selection,
    /// only the outline moves.
    void carry(QPoint offset);
    /// Returns false if a large selection has not moved after all.
    bool drop(const QString& label);

    Kind m_kind;
    State m_state = State::Hovering;
    Pointer m_press;
    QPoint m_cell;
    bool m_isOverSelection = false;
    /// The selection at the time of the press.
    QRegion m_before;
    QList<Turn> m_turns;
    /// How far a large selection has been carried.
    std::optional<QPoint> m_largeOffset;
};

} // namespace mapwright
