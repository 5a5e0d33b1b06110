#pragma once

#include "editor/features/playtest/mode.h"
#include "editor/features/playtest/walk_view.h"

#include <QElapsedTimer>
#include <QTimer>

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
    /// Walks moves of the live check's report from the start by itself, until the user takes over.
    /// `ending` is shown after the last of them.
    void replay(const QList<RouteMove>& moves, const QString& ending);
    /// Returns null unless walk mode is on.
    const Playthrough* playthrough() const { return m_play ? &m_play->walk() : nullptr; }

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
    /// All that the scene depends on: the level, the restarts, and the touches or the steps.
    using SceneKey = std::array<int, 3>;

    bool isSideView() const { return m_play && m_play->walk().navGrid().isSideView(); }
    SceneKey sceneKey() const;
    void dropOn(std::optional<QPoint> cell);
    bool takeKey(QKeyEvent& event);
    void pressKey(int key);
    void stopReplay();
    void stepOn();
    void playFrame();
    void replayStep();

    QString heading() const;
    void showCard();
    void show();

    Canvas& m_canvas;
    const LiveCheck& m_check;
    CanvasCard* m_card;
    /// The texts on the card.
    QStringList m_cardTexts;
    WalkView m_view;
    std::optional<LivePlay> m_play;
    SceneKey m_shownScene{};
    bool m_isFromStart = false;
    bool m_hasFog = false;
    std::optional<QPoint> m_hovered;

    /// The moves still to replay in a game without side view, and what is said after them.
    QList<RouteMove> m_replay;
    QString m_ending;
    QTimer m_replayTimer;
    /// The keys that are down, in the order they were pressed.
    QList<int> m_held;
    QTimer m_stepTimer;
    /// These run only in a game with side view.
    QTimer m_frameTimer;
    QElapsedTimer m_frameClock;
};

} // namespace mapwright
