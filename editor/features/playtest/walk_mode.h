#pragma once

#include "core/play/playthrough.h"
#include "editor/features/playtest/mode.h"

#include <QTimer>
#include <QVariantAnimation>

class QKeyEvent;

namespace mapwright {

class Canvas;
class LiveCheck;
class CanvasCard;

/// Controls a Playthrough with the keyboard, and shows it in place of the level.
class WalkMode : public Mode {
    Q_OBJECT

public:
    WalkMode(Canvas& canvas, Workspace& workspace, ToolBox& tools, const LiveCheck& check);

    /// Begins at the level's start, or at the cursor if `prefersCursor` is set or there is no
    /// start.
    void walk(bool prefersCursor);
    /// Returns null unless walk mode is on.
    const Playthrough* playthrough() const { return m_play ? &*m_play : nullptr; }

    bool hasFog() const { return m_hasFog; }
    void setFog(bool hasFog);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QString name() const override { return Tr::tr("Walk"); }
    QString hint() const override;
    void paint(OverlayPainter& overlay) const override;
    void click(QPoint cell) override { dropOn(cell); }
    void ended() override;

private:
    struct View {
        int levelId = 0;
        QPointF centre;
        double zoom = 1;
    };

    void dropOn(std::optional<QPoint> cell);
    bool takeKey(QKeyEvent& event);
    void stepOn();
    void show();

    Canvas& m_canvas;
    const LiveCheck& m_check;
    CanvasCard* m_card;
    std::optional<Playthrough> m_play;
    bool m_isFromStart = false;
    bool m_hasFog = false;
    std::optional<QPoint> m_hovered;
    View m_viewBefore;
    /// The keys that are down, in the order they were pressed.
    QList<int> m_held;
    QTimer m_stepTimer;
    QVariantAnimation m_camera;
};

} // namespace mapwright
