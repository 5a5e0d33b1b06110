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

/// Controls a Playthrough with the keyboard, and shows it in place of the level. In a world, it
/// opens each level that the character enters.
class WalkMode : public Mode {
    Q_OBJECT

public:
    WalkMode(Canvas& canvas, Workspace& workspace, ToolBox& tools, const LiveCheck& check);

    /// Begins at the level's start, or at the cursor if `prefersCursor` is set or there is no
    /// start.
    void walk(bool prefersCursor);
    /// Walks the moves from the start by itself, until the user takes over. `ending` is shown after
    /// the last of them.
    void replay(const QList<RouteMove>& moves, const QString& ending);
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
    void replayStep();
    void enterLevel();
    void leaveLevel();
    void showCard();
    void show();

    Canvas& m_canvas;
    const LiveCheck& m_check;
    CanvasCard* m_card;
    std::optional<Playthrough> m_play;
    bool m_isFromStart = false;
    bool m_hasFog = false;
    std::optional<QPoint> m_hovered;
    /// How the open level was shown before the character entered it.
    View m_viewBefore;
    /// The moves still to replay, and what is said after them.
    QList<RouteMove> m_replay;
    QString m_ending;
    QTimer m_replayTimer;
    /// The keys that are down, in the order they were pressed.
    QList<int> m_held;
    QTimer m_stepTimer;
    QVariantAnimation m_camera;
};

} // namespace mapwright
