#include "editor/features/playtest/walk_mode.h"

#include "core/movement/placement.h"
#include "editor/features/playtest/canvas_card.h"
#include "editor/ui/canvas/canvas.h"

#include <QKeyEvent>

namespace mapwright {

namespace {

/// A tap moves one step. A key that is held for `tapMs` then repeats every `stepIntervalMs`.
constexpr int tapMs = 220;
constexpr int stepIntervalMs = 90;
/// A long replay is sped up to take about `replayMs`, but its last steps are not.
constexpr int replayMs = 8000;
constexpr int slowReplaySteps = 8;
/// The minimum size of a cell on screen while walking, in pixels.
constexpr double minWalkCellSize = 32;

/// Returns the direction of a movement key, or a null point for any other key.
QPoint directionOfKey(int key)
{
    static const QHash<int, QPoint> directions{
        {Qt::Key_Up, {0, -1}},   {Qt::Key_W, {0, -1}},      {Qt::Key_Right, {1, 0}},
        {Qt::Key_D, {1, 0}},     {Qt::Key_Down, {0, 1}},    {Qt::Key_S, {0, 1}},
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_A, {-1, 0}},      {Qt::Key_Home, {-1, -1}},
        {Qt::Key_Q, {-1, -1}},   {Qt::Key_PageUp, {1, -1}}, {Qt::Key_E, {1, -1}},
        {Qt::Key_End, {-1, 1}},  {Qt::Key_Z, {-1, 1}},      {Qt::Key_PageDown, {1, 1}},
        {Qt::Key_C, {1, 1}}};
    return directions.value(key);
}

} // namespace

WalkMode::WalkMode(Canvas& canvas, Workspace& workspace, ToolBox& tools, const LiveCheck& check)
    : Mode(canvas, workspace, tools), m_canvas(canvas), m_check(check),
      m_card(new CanvasCard(canvas, Qt::AlignTop | Qt::AlignLeft, Tr::tr("Walk")))
{
    canvas.installEventFilter(this);
    connect(&canvas, &Canvas::hovered, this,
            [this](std::optional<QPoint> cell) { m_hovered = cell; });
    connect(&m_stepTimer, &QTimer::timeout, this, [this] {
        m_stepTimer.setInterval(stepIntervalMs);
        stepOn();
    });
    connect(&m_replayTimer, &QTimer::timeout, this, &WalkMode::replayStep);
    m_camera.setDuration(2 * stepIntervalMs);
    m_camera.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_camera, &QVariantAnimation::valueChanged, this, [this](const QVariant& centre) {
        if (m_camera.state() == QAbstractAnimation::Running)
            m_canvas.lookAtPixel(centre.toPointF());
    });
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
        m_play = workspace().target().isLevel()
                     ? Playthrough(workspace().project(), workspace().level().id, cell)
                     : Playthrough(Definitions(workspace().project()), workspace().level(), cell);
    } catch (const Error& error) {
        emit workspace().statusMessage(error.message());
        return;
    }
    m_isFromStart = !cell;
    m_replayTimer.stop();
    m_replay.clear();
    m_ending.clear();
    if (!isOn())
        enterLevel();
    begin();
    show();
}

void WalkMode::replay(const QList<RouteMove>& moves, const QString& ending)
{
    end();
    dropOn(std::nullopt);
    if (!m_play)
        return;
    m_replay = moves;
    m_ending = ending;
    m_replayTimer.start(std::clamp(replayMs / int(moves.size() + 1), 16, 2 * stepIntervalMs));
    showCard();
}

void WalkMode::replayStep()
{
    if (m_replay.isEmpty() || !m_play->step(m_replay.takeFirst()))
        m_replay.clear();
    if (m_replay.isEmpty())
        m_replayTimer.stop();
    else if (m_replay.size() <= slowReplaySteps)
        m_replayTimer.setInterval(2 * stepIntervalMs);
    show();
}

void WalkMode::enterLevel()
{
    m_viewBefore = {workspace().level().id, m_canvas.visiblePixels().center(), m_canvas.zoom()};
    const double cellSide = std::sqrt(Projection(workspace().level()).cellArea());
    m_canvas.setZoom(std::max(m_canvas.zoom(), std::ceil(minWalkCellSize / cellSide)));
}

void WalkMode::leaveLevel()
{
    m_camera.stop();
    if (workspace().level().id == m_viewBefore.levelId) {
        m_canvas.setZoom(m_viewBefore.zoom);
        m_canvas.lookAtPixel(m_viewBefore.centre);
    }
}

void WalkMode::ended()
{
    m_play.reset();
    m_held.clear();
    m_stepTimer.stop();
    m_replayTimer.stop();
    m_card->hide();
    leaveLevel();
}

void WalkMode::setFog(bool hasFog)
{
    m_hasFog = hasFog;
    m_canvas.viewport()->update();
}

QString WalkMode::hint() const
{
    QStringList parts{Tr::tr("Arrows or W, A, S, D: walk")};
    if (workspace().level().rules.movement.diagonal)
        parts << Tr::tr("Q, E, Z, C: diagonally");
    return hintOf(parts << Tr::tr("F: fog of war") << Tr::tr("Click: restart there")
                        << Tr::tr("Esc: back to editing"));
}

bool WalkMode::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        m_held.clear();
        m_stepTimer.stop();
    }
    auto* key = m_play ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key && takeKey(*key);
}

bool WalkMode::takeKey(QKeyEvent& event)
{
    const int key = event.key();
    const bool isMove = !directionOfKey(key).isNull();
    if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat() && m_held.removeAll(key) > 0 &&
        m_held.isEmpty())
        m_stepTimer.stop();
    // Consume all letters, so that a mistyped key does not select a tool.
    const bool isLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    if ((!isMove && !isLetter) ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    event.accept();
    if (event.type() != QEvent::KeyPress || event.isAutoRepeat())
        return true;
    if (isMove) {
        m_replayTimer.stop();
        m_replay.clear();
        m_ending.clear();
        m_held.append(key);
        stepOn();
        // Entering another level takes time, which must not count as holding the key.
        m_stepTimer.start(tapMs);
    } else if (key == Qt::Key_F) {
        setFog(!m_hasFog);
    }
    return true;
}

/// Moves one step. Two keys give a diagonal step if possible; otherwise the character slides along
/// the wall.
void WalkMode::stepOn()
{
    const QPoint latest = directionOfKey(m_held.last());
    const QPoint earlier = directionOfKey(m_held.value(m_held.size() - 2));
    const bool isPair = !earlier.isNull() && QPoint::dotProduct(latest, earlier) == 0;
    if ((isPair && m_play->step(latest + earlier)) || m_play->step(latest) ||
        (isPair && m_play->step(earlier)))
        show();
    else
        showCard();
}

void WalkMode::show()
{
    const bool isInOtherLevel =
        workspace().target().isLevel() && m_play->levelId() != workspace().level().id;
    if (isInOtherLevel) {
        leaveLevel();
        moveToLevel(m_play->levelId());
        enterLevel();
    }
    workspace().previews().showGhost([this](Level& ghost) { ghost = m_play->scene(); });
    const QPointF character =
        Projection(workspace().level()).objectsToPixels().map(QRectF(m_play->body()).center()) +
        gridOffsetOf(workspace().level());
    m_camera.stop();
    if (isInOtherLevel)
        m_canvas.lookAtPixel(character);
    m_camera.setStartValue(m_canvas.visiblePixels().center());
    m_camera.setEndValue(character);
    m_camera.start();
    showCard();
}

void WalkMode::showCard()
{
    QList<CanvasCard::Row> rows{
        {Tr::tr("Steps: %1").arg(m_play->stepsToExit().value_or(m_play->steps()))}};
    const Report* report = m_check.report();
    if (m_play->stepsToExit() && m_isFromStart && report && report->pathLength)
        rows.append({Tr::tr("Shortest route: %1").arg(*report->pathLength)});
    if (const QStringList items = m_play->itemNames(); !items.isEmpty())
        rows.append({Tr::tr("Holding: %1").arg(items.join(", "))});
    if (!m_play->obstacle().isEmpty())
        rows.append({m_play->obstacle()});
    QString heading = m_play->stepsToExit() ? Tr::tr("You reached the exit") : Tr::tr("Walking");
    if (!m_replay.isEmpty())
        heading = Tr::tr("Replaying");
    else if (!m_ending.isEmpty())
        heading = m_ending;
    m_card->present(heading, rows);
}

void WalkMode::paint(OverlayPainter& overlay) const
{
    if (m_hasFog) {
        overlay.fill(QRegion(workspace().level().bounds()) - m_play->seen(), voidColour);
        overlay.fill(m_play->seen() - m_play->inSight(), faded(voidColour, 140));
    }
    overlay.outline(m_play->body(), Qt::white);
}

} // namespace mapwright
