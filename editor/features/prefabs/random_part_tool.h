#pragma once

#include "editor/ui/tools/tool.h"

#include <functional>

namespace mapwright {

/// Marks the cells of the open room template that appear only with a chance.
class RandomPartTool : public Tool {
public:
    /// Calls `selected` whenever the selection changes.
    RandomPartTool(Workspace& workspace, std::function<void()> selected);

    QString name() const override { return Tr::tr("Random parts"); }
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void paint(OverlayPainter& overlay) const override;

    /// Draws the parts with their chances, whichever tool is in use.
    void paintParts(OverlayPainter& overlay) const;

    /// Returns the chance of the selected part, or else that of the next new one.
    int chance() const;
    void setChance(const QString& label, int chance, int mergeId);

private:
    struct Drag {
        QPoint last;
        QRegion cells;
        bool erases = false;
    };

    const RandomPart* selection() const;
    void select(std::optional<int> index);

    std::function<void()> m_selected;
    std::optional<int> m_index;
    /// The prefab that `m_index` is of.
    EditTarget m_target;
    int m_chance = RandomPart().chance;
    std::optional<Drag> m_drag;
};

} // namespace mapwright
