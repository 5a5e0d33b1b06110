#include "editor/features/playtest/order_view.h"

#include "core/base/tr.h"
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace mapwright {

namespace {

constexpr int boxGap = 8;
constexpr int columnGap = 36;
constexpr int boxPadding = 6;
constexpr int spriteSide = 32;

} // namespace

OrderView::OrderView()
{
    setMouseTracking(true);
    setAccessibleName(Tr::tr("Order of play"));
}

void OrderView::present(const Progression& progression, const QList<Caption>& captions)
{
    m_progression = progression;
    m_captions = captions;
    m_hovered = -1;
    layOut();
    update();
}

/// Puts each rank in a column. A task goes as near as it can to the row of those that lead to it,
/// and the required ones go on top.
void OrderView::layOut()
{
    const QList<Progression::Task>& tasks = m_progression.tasks;
    QMap<int, QList<int>> columns;
    for (int task = 0; task < tasks.size(); ++task)
        columns[tasks[task].rank].append(task);
    const int height = std::max(spriteSide, 2 * fontMetrics().height()) + boxPadding;
    const auto textWidth = [this](const QString& text) {
        return std::min(fontMetrics().horizontalAdvance(text),
                        fontMetrics().averageCharWidth() * 28);
    };
    m_boxes.fill({}, tasks.size());
    QRect all;
    for (int left = boxGap; QList<int> & column : columns) {
        QHash<int, int> wantedTops;
        int width = 0;
        for (const int task : std::as_const(column)) {
            wantedTops[task] = std::numeric_limits<int>::max();
            width = std::max(
                {width, textWidth(m_captions[task].title), textWidth(m_captions[task].place)});
        }
        for (const Progression::Arrow& arrow : std::as_const(m_progression.arrows)) {
            if (wantedTops.contains(arrow.to))
                wantedTops[arrow.to] = std::min(wantedTops[arrow.to], m_boxes[arrow.from].top());
        }
        std::ranges::stable_sort(column, {}, [&](int task) {
            return std::pair(wantedTops[task], !tasks[task].isRequired);
        });
        width += spriteSide + 3 * boxPadding + 2;
        for (int top = boxGap; const int task : std::as_const(column)) {
            top = std::max(top, tasks[task].rank == 0 ? 0 : wantedTops[task]);
            all |= m_boxes[task] = QRect(left, top, width, height);
            top += height + boxGap;
        }
        left += width + columnGap;
    }
    setMinimumSize(all.right() + boxGap, all.bottom() + 2 * boxGap);
}

int OrderView::taskAt(QPoint position) const
{
    const auto box =
        std::ranges::find_if(m_boxes, [&](const QRect& each) { return each.contains(position); });
    return box == m_boxes.end() ? -1 : int(box - m_boxes.begin());
}

void OrderView::paintArrow(QPainter& painter, const Progression::Arrow& arrow) const
{
    const QRectF from = m_boxes[arrow.from];
    const QRectF to = m_boxes[arrow.to];
    const QPointF start(from.right(), from.center().y());
    const QPointF tip(to.left(), to.center().y());
    const QPointF end = tip - QPointF(6, 0);
    const QPointF bend(columnGap / 2.0, 0);
    QPainterPath path(start);
    // An arrow that skips columns runs in the gap between two rows, so it seems to leave no other
    // box.
    if (end.x() - start.x() > columnGap) {
        const double lane = to.bottom() + boxGap / 2.0;
        const QPointF first(start.x() + columnGap, lane);
        const QPointF last(tip.x() - columnGap, lane);
        path.cubicTo(start + bend, first - bend, first);
        path.lineTo(last);
    }
    path.cubicTo(path.currentPosition() + bend, end - bend, end);
    const bool isHovered = arrow.from == m_hovered || arrow.to == m_hovered;
    QColor colour = palette().color(isHovered ? QPalette::Highlight : QPalette::Text);
    colour.setAlpha(isHovered ? 255 : 150);
    painter.strokePath(
        path, QPen(colour, isHovered ? 2 : 1.3, arrow.isChoice ? Qt::DashLine : Qt::SolidLine));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{tip, end + QPointF(0, 4), end - QPointF(0, 4)}});
}

void OrderView::paintTask(QPainter& painter, int task) const
{
    const Caption& caption = m_captions[task];
    const QRect box = m_boxes[task];
    QColor faint = palette().color(QPalette::Text);
    faint.setAlpha(150);
    const bool isRequired = m_progression.tasks[task].isRequired;
    painter.setPen(QPen(task == m_hovered ? palette().color(QPalette::Highlight) : faint, 1,
                        isRequired ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(isRequired ? palette().button() : palette().base());
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    caption.icon.paint(&painter, box.left() + boxPadding, box.center().y() - spriteSide / 2 + 1,
                       spriteSide, spriteSide);

    const QRect text =
        box.adjusted(spriteSide + 2 * boxPadding, boxPadding / 2, -boxPadding, -boxPadding / 2);
    const auto draw = [&](const QString& line, Qt::Alignment alignment) {
        painter.drawText(text, int(alignment) | Qt::TextSingleLine,
                         fontMetrics().elidedText(line, Qt::ElideRight, text.width()));
    };
    painter.setPen(palette().color(QPalette::Text));
    draw(caption.title, caption.place.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
    painter.setPen(faint);
    draw(caption.place, Qt::AlignBottom);
}

void OrderView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Progression::Arrow& arrow : std::as_const(m_progression.arrows))
        paintArrow(painter, arrow);
    for (int task = 0; task < m_boxes.size(); ++task)
        paintTask(painter, task);
}

void OrderView::mouseMoveEvent(QMouseEvent* event)
{
    m_hovered = taskAt(event->pos());
    setCursor(m_hovered < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void OrderView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int task = taskAt(event->pos()); task >= 0 && event->button() == Qt::LeftButton)
        emit chosen(Progression::Task(m_progression.tasks[task]));
}

void OrderView::leaveEvent(QEvent* /*event*/)
{
    m_hovered = -1;
    update();
}

} // namespace mapwright
