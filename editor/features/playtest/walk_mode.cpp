#include "editor/features/playtest/walk_mode.h"

#include "editor/features/playtest/canvas_card.h"
#include "editor/features/playtest/walk_card.h"
#include "editor/features/playtest/walk_keys.h"
#include "editor/ui/canvas/canvas.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScreen>

namespace mapwright {

namespace {

/// A tap moves one step. A key that is held for `tapMs` then repeats every `stepIntervalMs`.
constexpr int tapMs = 220;
constexpr int stepIntervalMs = 90;
/// A long replay is sped up to take about `replayMs`, but its last steps are not.
constexpr int replayMs = 8000;
constexpr int slowReplaySteps = 8;
constexpr QRgb deathColour = 0xffff5a5a;

} // namespace

WalkMode::WalkMode(Canvas& canvas, Workspace& workspace, ToolBox& tools, const LiveCheck& check)
    : Mode(canvas, workspace, tools), m_canvas(canvas), m_check(check),
      m_card(new CanvasCard(canvas, Qt::AlignTop | Qt::AlignLeft, Tr::tr("Walk"))),
      m_view(canvas, workspace)
{
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &WalkMode::playFrame);
    connect(&canvas, &Canvas::hovered, this,
            [this](std::optional<QPoint> cell) { m_hovered = cell; });
    connect(&m_stepTimer, &QTimer::timeout, this, [this] {
        m_stepTimer.setInterval(stepIntervalMs);
        stepOn();
    });
    connect(&m_replayTimer, &QTimer::timeout, this, &WalkMode::replayStep);
}

void WalkMode::walk(bool prefersCursor)
{
    const Report* report = m_check.report();
    const bool hasNoStart =
        report && m_check.isUpToDate() &&
        (!report->navWorld || !report->navWorld->grid(report->navWorld->startPart).start() ||
         report->navGrid->isStartAssumed());
    if (prefersCursor && !m_hovered)
        emit workspace().statusMessage(Tr::tr("Point at a floor cell to walk from there."));
    else
        dropOn(prefersCursor || hasNoStart ? m_hovered : std::nullopt);
}

void WalkMode::dropOn(std::optional<QPoint> cell)
{
    try {
        m_play.emplace(
            workspace().target().isLevel()
                ? Playthrough(workspace().project(), workspace().level().id, cell)
                : Playthrough(Definitions(workspace().project()), workspace().level(), cell));
    } catch (const Error& error) {
        emit workspace().statusMessage(error.message());
        return;
    }
    m_isFromStart = !cell;
    stopReplay();
    if (!isOn())
        m_view.enterLevel();
    begin();
    // The canvas takes Space for panning, wherever the event goes. The latest filter comes first.
    QCoreApplication::instance()->installEventFilter(this);
    show();
    if (m_play->walk().platformer()) {
        m_frameClock.start();
        m_frameTimer.start(int(1000 / std::clamp(m_canvas.screen()->refreshRate(), 30.0, 240.0)));
    }
}

void WalkMode::replay(const QList<RouteMove>& moves, const QString& ending)
{
    // The moves name leaps of the check's own graph, which is dropped if another level opens.
    const std::shared_ptr<const NavWorld> world = m_check.report()->navWorld;
    end();
    dropOn(std::nullopt);
    if (!m_play)
        return;
    m_ending = ending;
    if (m_play->walk().platformer()) {
        m_play->follow(keysFor(*world, moves));
    } else {
        m_replay = moves;
        m_replayTimer.start(std::clamp(replayMs / int(moves.size() + 1), 16, 2 * stepIntervalMs));
    }
    showCard();
}

void WalkMode::stopReplay()
{
    m_replayTimer.stop();
    m_replay.clear();
    m_ending.clear();
    m_play->takeOver();
}

void WalkMode::replayStep()
{
    if (m_replay.isEmpty() || !m_play->walk().step(m_replay.takeFirst().offset))
        m_replay.clear();
    if (m_replay.isEmpty())
        m_replayTimer.stop();
    else if (m_replay.size() <= slowReplaySteps)
        m_replayTimer.setInterval(2 * stepIntervalMs);
    show();
}

void WalkMode::ended()
{
    m_play.reset();
    m_held.clear();
    m_stepTimer.stop();
    m_replayTimer.stop();
    m_frameTimer.stop();
    QCoreApplication::instance()->removeEventFilter(this);
    m_cardTexts.clear();
    m_card->hide();
    m_view.leaveLevel();
}

void WalkMode::setFog(bool hasFog)
{
    m_hasFog = hasFog;
    m_canvas.viewport()->update();
}

QString WalkMode::hint() const
{
    const Movement& movement = workspace().level().rules.movement;
    QStringList parts{Tr::tr("Arrows or W, A, S, D: walk")};
    if (movement.isSideView())
        parts << Tr::tr("Space: jump");
    else if (movement.diagonal)
        parts << Tr::tr("Q, E, Z, C: diagonally");
    return hintOf(parts << Tr::tr("F: fog of war") << Tr::tr("Click: restart there")
                        << Tr::tr("Esc: back to editing"));
}

bool WalkMode::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_canvas || !m_play)
        return false;
    if (event->type() == QEvent::FocusOut) {
        m_held.clear();
        m_stepTimer.stop();
        m_play->releaseAll();
    }
    auto* key = dynamic_cast<QKeyEvent*>(event);
    return key && takeKey(*key);
}

bool WalkMode::takeKey(QKeyEvent& event)
{
    const int key = event.key();
    const std::optional<SideControls::Button> button = buttonOfKey(key);
    if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        if (m_held.removeAll(key) > 0 && m_held.isEmpty())
            m_stepTimer.stop();
        if (button)
            m_play->release(*button);
        // The canvas may have seen Space go down, in a top-down level.
        if (key == Qt::Key_Space)
            return false;
    }
    const bool isMove = isSideView() ? button.has_value() : !directionOfKey(key).isNull();
    // Consume all letters, so that a mistyped key does not select a tool.
    const bool isLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    if ((!isMove && !isLetter) ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    event.accept();
    if (event.type() != QEvent::KeyPress || event.isAutoRepeat())
        return true;
    if (isMove) {
        pressKey(key);
    } else if (key == Qt::Key_F) {
        setFog(!m_hasFog);
    } else if (key == Qt::Key_R) {
        stopReplay();
        m_play->restart();
        show();
    }
    return true;
}

/// Tells both views, so that a key that is held goes on working in the next level.
void WalkMode::pressKey(int key)
{
    stopReplay();
    const std::optional<SideControls::Button> button = buttonOfKey(key);
    if (button)
        m_play->press(*button);
    if (isSideView() && button > SideControls::Down)
        return;
    m_held.append(key);
    stepOn();
    // Entering another level takes time, which must not count as holding the key.
    m_stepTimer.start(tapMs);
}

/// Moves one step. Two keys give a diagonal step if possible; otherwise the character slides along
/// the wall.
void WalkMode::stepOn()
{
    if (isSideView())
        return;
    const QPoint latest = directionOfKey(m_held.last());
    const QPoint earlier = directionOfKey(m_held.value(m_held.size() - 2));
    const bool isPair = !earlier.isNull() && QPoint::dotProduct(latest, earlier) == 0;
    if ((isPair && m_play->walk().step(latest + earlier)) || m_play->walk().step(latest) ||
        (isPair && m_play->walk().step(earlier)))
        show();
    else
        showCard();
}

void WalkMode::playFrame()
{
    const double seconds = double(m_frameClock.nsecsElapsed()) / 1e9;
    m_frameClock.start();
    m_play->advance(seconds);
    if (m_play->isDead())
        m_ending.clear();
    if (sceneKey() != m_shownScene)
        show();
    if (isSideView())
        m_view.showHero(m_play->figure(), seconds);
    showCard();
}

WalkMode::SceneKey WalkMode::sceneKey() const
{
    const Playthrough& walk = m_play->walk();
    return {walk.levelId(), m_play->restarts(), isSideView() ? walk.touchCount() : walk.steps()};
}

void WalkMode::show()
{
    const Playthrough& walk = m_play->walk();
    m_shownScene = sceneKey();
    if (workspace().target().isLevel() && walk.levelId() != workspace().level().id)
        m_view.changeLevel([&] { moveToLevel(walk.levelId()); }, m_play->figure());
    workspace().previews().showGhost([&walk](Level& ghost) { ghost = walk.scene(); });
    if (isSideView())
        m_view.showHero(m_play->figure(), 0);
    else
        m_view.glideTo(walk.body());
    showCard();
}

QString WalkMode::heading() const
{
    if (!m_replay.isEmpty() || m_play->isFollowing())
        return Tr::tr("Replaying");
    if (m_play->isDead())
        return Tr::tr("You died");
    if (!m_ending.isEmpty())
        return m_ending;
    return m_play->walk().stepsToExit() ? Tr::tr("You reached the exit") : Tr::tr("Walking");
}

void WalkMode::showCard()
{
    const Report* report = m_isFromStart ? m_check.report() : nullptr;
    const QStringList texts =
        QStringList{heading()} + walkCardLines(*m_play, report ? report->pathLength : std::nullopt);
    if (std::exchange(m_cardTexts, texts) == texts)
        return;
    QList<CanvasCard::Row> rows;
    for (const QString& text : texts.mid(1))
        rows.append(CanvasCard::Row{text});
    m_card->present(texts.first(), rows);
}

void WalkMode::paint(OverlayPainter& overlay) const
{
    const Playthrough& walk = m_play->walk();
    if (m_hasFog) {
        overlay.fill(QRegion(workspace().level().bounds()) - walk.seen(), voidColour);
        overlay.fill(walk.seen() - walk.inSight(), faded(voidColour, 140));
    }
    if (!isSideView())
        overlay.outline(walk.body(), Qt::white);
    else if (const std::optional<double> dying = m_play->figure().dying; dying && *dying < 0.6)
        overlay.ring(QRectF(walk.body()).center(), overlay.cellSize() * (0.4 + 2 * *dying),
                     deathColour);
}

} // namespace mapwright
