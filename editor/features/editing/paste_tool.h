#pragma once

#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// Pastes into the open level or prefab, as a long edit. `cornerIn` runs on another thread. Returns
/// the pasted objects, or nullopt if it fails or is cancelled.
std::optional<QList<ObjectRef>> pasteAsEdit(Workspace& workspace, const QString& label, int layerId,
                                            const Clip& clip,
                                            const std::function<QPoint(const Level&)>& cornerIn);

/// Shows a clip under the pointer until a click places it. Of a large clip it shows the outline.
class PasteTool : public OneShotTool {
public:
    PasteTool(Workspace& workspace, Clip clip) : OneShotTool(workspace), m_clip(std::move(clip)) {}

    ~PasteTool() override;
    Q_DISABLE_COPY_MOVE(PasteTool)

    QString name() const override { return Tr::tr("Paste"); }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }
    void move(const Pointer& pointer) override;
    void leave() override {}
    bool survivesLevelSwitch() const override { return true; }
    bool canTurn() const override { return true; }
    void turn(Turn turn) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    QPoint corner() const;
    void preview();

    Clip m_clip;
    QPoint m_cell = level().bounds().center();
};

} // namespace mapwright
