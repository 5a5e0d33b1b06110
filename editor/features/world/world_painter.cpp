#include "editor/features/world/world_painter.h"

#include "core/grid/steps.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/overlay_painter.h"
#include <QPainter>
#include <QPixmapCache>
#include <algorithm>
#include <array>
#include <cmath>

namespace mapwright {

namespace {

constexpr QColor worldRim(12, 10, 20, 215);
constexpr QRgb crossingColour = 0xff4ee08a;
constexpr QRgb worldRouteColour = 0xffffe45c;
constexpr QRgb failingLevelColour = 0xfff0508c;
constexpr QRgb closedBorderColour = 0xffd4941c;

/// Returns the outer side of `cells` in the level's cells.
QLineF outerSideOf(const QRectF& cells, int side)
{
    return std::array{QLineF(cells.topLeft(), cells.topRight()),
                      QLineF(cells.topRight(), cells.bottomRight()),
                      QLineF(cells.bottomLeft(), cells.bottomRight()),
                      QLineF(cells.topLeft(), cells.bottomLeft())}[side];
}

/// Returns the icons of a level's tag. They are cached, because a frame may show hundreds.
QList<QPixmap> signsFor(const LevelVerdict& verdict, bool showsTick, int side, double pixelRatio)
{
    QList<QPixmap> signs;
    const auto add = [&](const QString& name, QRgb colour) {
        const QString key = QString("world/%1/%2/%3").arg(name).arg(side).arg(pixelRatio);
        if (QPixmap& sign = signs.emplace_back(); !QPixmapCache::find(key, &sign)) {
            sign = icon(name, colour).pixmap(QSize(side, side), pixelRatio);
            QPixmapCache::insert(key, sign);
        }
    };
    if (!verdict.isOk)
        add("error", failingLevelColour);
    else if (showsTick)
        add("ok", crossingColour);
    if (verdict.isStart)
        add("world-start", linkColour);
    if (verdict.isExit)
        add("world-exit", linkColour);
    return signs;
}

QPolygonF arrowHead(QPointF from, QPointF tip, double length)
{
    const double angle = QLineF(tip, from).angle();
    return QList{tip, tip + QLineF::fromPolar(length, angle - 24).p2(),
                 tip + QLineF::fromPolar(length, angle + 24).p2()};
}

} // namespace

bool WorldPainter::showsPorts(const QRect& bounds, double zoom)
{
    return std::sqrt(double(bounds.width()) * bounds.height()) * zoom >= 90;
}

WorldPainter::WorldPainter(QPainter& painter, const WorldScene& scene, const WorldMarks& marks,
                           const QTransform& toScreen, const QRectF& screen)
    : m_painter(painter), m_scene(scene), m_marks(marks), m_toScreen(toScreen), m_screen(screen)
{
}

QRectF WorldPainter::boxOf(const PlacedLevel& placed) const
{
    return m_toScreen.mapRect(QRectF(placed.bounds));
}

void WorldPainter::paint(LevelPictures& pictures, const EdgeSurvey& edges)
{
    QList<PlacedLevel> atDepth;
    QList<PlacedLevel> others;
    for (const PlacedLevel& placed : m_scene.levels()) {
        if (boxOf(placed).intersects(m_screen))
            (placed.depth == m_marks.depth ? atDepth : others).append(placed);
    }
    for (const PlacedLevel& placed : std::as_const(others)) {
        m_painter.setOpacity(placed.id == m_marks.hoveredLevel ? 0.6 : 0.22);
        paintPicture(placed, pictures);
        m_painter.setOpacity(0.6);
        paintFrame(placed);
        paintName(placed);
    }
    m_painter.setOpacity(1);
    for (const PlacedLevel& placed : std::as_const(atDepth))
        paintPicture(placed, pictures);
    for (const PlacedLevel& placed : std::as_const(atDepth)) {
        paintRoute(placed);
        paintFrame(placed);
    }
    for (const Border& border : m_scene.borders())
        paintBorder(border, edges);
    for (const PlacedLevel& placed : std::as_const(atDepth))
        paintName(placed);
    for (const PlacedLevel& placed : atDepth + others) {
        if (placed.depth == m_marks.depth || placed.id == m_marks.hoveredLevel)
            paintPorts(placed);
    }
    paintLinks();
    paintHoveredSpot();
}

void WorldPainter::paintPicture(const PlacedLevel& placed, LevelPictures& pictures)
{
    const QTransform toScreen = placed.toWorld * m_toScreen;
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setWorldTransform(toScreen);
    pictures.paint(m_painter, *m_scene.project().level(placed.id),
                   toScreen.inverted().mapRect(m_screen));
    m_painter.restore();
}

void WorldPainter::paintRoute(const PlacedLevel& placed)
{
    if (m_marks.route.isEmpty() || !showsPorts(placed.bounds, m_toScreen.m11()))
        return;
    const Level& level = *m_scene.project().level(placed.id);
    OverlayPainter overlay(m_painter,
                           Projection(level).objectsToPixels() * placed.toWorld * m_toScreen,
                           level.bounds());
    QPainterPath path;
    for (const QPolygonF& points : pathsIn(m_marks.route, placed.id))
        path.addPolygon(points);
    overlay.path(path, worldRouteColour);
}

void WorldPainter::paintFrame(const PlacedLevel& placed)
{
    QPen pen(QColor(128, 124, 144), 1,
             placed.depth == m_marks.depth ? Qt::SolidLine : Qt::DashLine);
    if (placed.id == m_marks.currentLevel && !m_marks.selectedLink)
        pen = QPen(QColor(OverlayPainter::accent), 2);
    else if (!m_marks.verdicts.value(placed.id).isOk)
        pen = QPen(QColor(failingLevelColour), showsPorts(placed.bounds, m_toScreen.m11()) ? 2 : 1);
    else if (placed.id == m_marks.hoveredLevel)
        pen = QPen(Qt::white, 1);
    pen.setJoinStyle(Qt::MiterJoin);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    // Inside the level, so that a neighbour's frame does not cover it.
    const double half = pen.widthF() / 2;
    m_painter.drawRect(
        (boxOf(placed) & m_screen.adjusted(-4, -4, 4, 4)).adjusted(half, half, -half, -half));
}

/// Marks where the border can be crossed with a green bar, and a border that cannot with dots.
void WorldPainter::paintBorder(const Border& border, const EdgeSurvey& edges)
{
    const PlacedLevel& placed = *m_scene.level(border.level);
    if (placed.depth != m_marks.depth || !boxOf(placed).intersects(m_screen))
        return;
    const std::optional<QList<QRect>> runs = edges.crossingsAt(m_scene.project(), border);
    if (!runs)
        return;
    const QSize tile = m_scene.project().level(border.level)->tileSize;
    const QTransform toScreen = QTransform::fromTranslate(placed.bounds.x(), placed.bounds.y())
                                    .scale(tile.width(), tile.height()) *
                                m_toScreen;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    const bool isLarge = showsPorts(placed.bounds, m_toScreen.m11());
    if (runs->isEmpty() && isLarge) {
        m_painter.setPen(QPen(QColor(closedBorderColour), 2, Qt::DotLine, Qt::FlatCap));
        m_painter.drawLine(toScreen.map(outerSideOf(border.cells, border.side)));
    }
    const double thickness = isLarge ? 4 : 2;
    for (const QRect& run : *runs) {
        const QLineF line = toScreen.map(outerSideOf(run, border.side));
        const QPointF inward = QPointF(sideSteps[border.side]) * -thickness;
        const QRectF bar = QRectF(line.p1(), line.p2() + inward).normalized();
        const double pad = std::max(0.0, (2 * thickness - line.length()) / 2);
        m_painter.fillRect(border.side % 2 == 0 ? bar.adjusted(-pad, 0, pad, 0)
                                                : bar.adjusted(0, -pad, 0, pad),
                           QColor(crossingColour));
    }
}

void WorldPainter::paintPorts(const PlacedLevel& placed)
{
    if (!showsPorts(placed.bounds, m_toScreen.m11()))
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toScreen = placed.toWorld * m_toScreen;
    const double cell = m_scene.project().level(placed.id)->tileSize.height() * toScreen.m11();
    for (const WorldScene::Port& port : m_scene.portsOf(placed.id)) {
        // Where the sprite can be made out, a ring leaves it visible.
        const double radius = std::max(4.0, cell * 0.7);
        m_painter.setBrush(cell < 8 ? QBrush(port.colour) : Qt::NoBrush);
        for (const QPen& pen : {QPen(worldRim, 3.5), QPen(Qt::white, 1.5)}) {
            m_painter.setPen(pen);
            m_painter.drawEllipse(toScreen.map(port.pixel), radius, radius);
        }
    }
    if (placed.id != m_marks.hoveredLevel)
        return;
    m_painter.setPen(QPen(worldRim, 1));
    m_painter.setBrush(Qt::white);
    for (int side = 0; side < 4; ++side) {
        const QPointF at =
            m_toScreen.map(m_scene.pointOf({.level = placed.id, .side = side}, inset()));
        const QPointF outward(sideSteps[side]);
        const QPointF aside = outward.transposed() * 6;
        m_painter.drawPolygon(
            QPolygonF({at + outward * 4, at - outward * 4 + aside, at - outward * 4 - aside}));
    }
}

void WorldPainter::paintLinks()
{
    const auto isAtDepth = [this](int levelId) {
        const PlacedLevel* placed = m_scene.level(levelId);
        return placed && placed->depth == m_marks.depth;
    };
    for (const ShownLink& shown : m_scene.links()) {
        const int endsAtDepth =
            int(isAtDepth(shown.link.from.level)) + int(isAtDepth(shown.link.to.level));
        const QPolygonF line =
            endsAtDepth > 0 ? m_toScreen.map(m_scene.lineOf(shown, inset())) : QPolygonF();
        if (line.isEmpty() || !line.boundingRect().adjusted(-9, -9, 9, 9).intersects(m_screen))
            continue;
        QPen pen(QColor(shown.colour()), shown.link == m_marks.hoveredLink ? 3 : 2);
        if (shown.link == m_marks.selectedLink)
            pen = QPen(QColor(shown.isBroken ? brokenLinkColour : OverlayPainter::accent), 4);
        if (shown.isBroken || endsAtDepth == 1)
            pen.setStyle(shown.isBroken ? Qt::DotLine : Qt::DashLine);
        paintLine(line, pen, shown.link.isTwoWay);
    }
    if (!m_marks.draftStart)
        return;
    const QPointF end =
        m_marks.hoveredSpot ? m_scene.pointOf(*m_marks.hoveredSpot, inset()) : m_marks.pointer;
    paintLine(m_toScreen.map(bentLine(m_scene.pointOf(*m_marks.draftStart, inset()), end)),
              QPen(Qt::white, 2), m_marks.isDraftTwoWay);
}

void WorldPainter::paintLine(const QPolygonF& line, QPen pen, bool isTwoWay)
{
    const double length = QLineF(line.first(), line.last()).length();
    if (length < 1)
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    // Each segment is slow to stroke, and a short line needs only a few.
    QPolygonF coarse;
    for (qsizetype index = 0; index < line.size() - 1; index += length < 100 ? 7 : 1)
        coarse.append(line[index]);
    coarse.append(line.last());
    pen.setCapStyle(Qt::FlatCap);
    for (const QPen& each : {QPen(worldRim, pen.widthF() + 2, Qt::SolidLine, Qt::FlatCap), pen}) {
        m_painter.setPen(each);
        m_painter.drawPolyline(coarse);
    }
    const double head = std::clamp(length / 4, 4.0, 8 + 2 * pen.widthF());
    m_painter.setPen(QPen(worldRim, 1));
    m_painter.setBrush(pen.color());
    m_painter.drawPolygon(arrowHead(line[line.size() - 2], line.last(), head));
    if (isTwoWay)
        m_painter.drawPolygon(arrowHead(line[1], line.first(), head));
    else
        m_painter.drawEllipse(line.first(), head / 4, head / 4);
}

/// Draws a tag in the level's top left corner, with its verdict, its name and its part in the game.
void WorldPainter::paintName(const PlacedLevel& placed)
{
    const bool isLarge = showsPorts(placed.bounds, m_toScreen.m11());
    const double margin = isLarge ? 3 : 1;
    const QRectF room = (boxOf(placed) & m_screen).adjusted(margin, margin, -margin, -margin);
    QFont font;
    if (!isLarge)
        font.setPixelSize(9);
    const QFontMetricsF metrics(font);
    const int side = qRound(metrics.height());
    const QList<QPixmap> signs = m_marks.verdicts.contains(placed.id)
                                     ? signsFor(m_marks.verdicts[placed.id], isLarge, side - 2,
                                                m_painter.device()->devicePixelRatio())
                                     : QList<QPixmap>();
    const double signsWidth = double(signs.size()) * side;
    if (room.height() < 1.5 * side || room.width() < signsWidth)
        return;

    const QString& fullName = m_scene.project().level(placed.id)->name;
    QString name = metrics.elidedText(fullName, Qt::ElideMiddle, room.width() - signsWidth - 6);
    if (name != fullName && name.size() < 5)
        name.clear(); // Too little of it is left to tell levels apart.
    const double width = signsWidth + (name.isEmpty() ? 0 : metrics.horizontalAdvance(name) + 5);
    if (width == 0)
        return;
    const QRectF tag(room.topLeft().toPoint(), QSizeF(width + 1, side + 1));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(worldRim);
    m_painter.drawRoundedRect(tag, 3, 3);
    for (qsizetype index = 0; index < signs.size(); ++index)
        m_painter.drawPixmap(tag.topLeft() + QPointF(double(index) * side + 2, 2), signs[index]);
    m_painter.setFont(font);
    m_painter.setPen(placed.id == m_marks.currentLevel ? QColor(OverlayPainter::accent)
                                                       : Qt::white);
    m_painter.drawText(tag.adjusted(signsWidth, 0, 0, 0), Qt::AlignCenter | Qt::TextSingleLine,
                       name);
}

void WorldPainter::paintHoveredSpot()
{
    if (!m_marks.hoveredSpot)
        return;
    const LinkSpot& spot = *m_marks.hoveredSpot;
    const QPointF at = m_toScreen.map(m_scene.pointOf(spot, inset()));
    if (spot.side) {
        m_painter.setPen(QPen(QColor(linkColour), 3));
        m_painter.drawLine(outerSideOf(boxOf(*m_scene.level(spot.level)), *spot.side));
    }
    OverlayPainter overlay(m_painter, QTransform(), m_screen);
    overlay.ring(at, portReach, linkColour);
    const QString text = describeSpot(m_scene.project(), spot).left(80);
    const double half = 3.5 * double(text.size());
    overlay.label({std::min(std::max(at.x(), half), m_screen.right() - half), at.y()}, text, 12,
                  at.y() > 40 ? -24 : 24);
}

} // namespace mapwright
