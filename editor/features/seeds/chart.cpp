#include "editor/features/seeds/chart.h"

#include "editor/features/seeds/seed_look.h"

#include <QPainter>

namespace mapwright {

ChartAxis ChartAxis::of(const Distribution& distribution, int wantedSteps, double from, double to)
{
    const Steps steps = distribution.steps(wantedSteps);
    return {steps, distribution.without.total() > 0, from, to,
            distribution.areIntegers && steps.size == 1};
}

double ChartAxis::pixelOfEdge(double step) const
{
    return std::lerp(start(), to, step / steps.count);
}

double ChartAxis::start() const
{
    constexpr double laneWidth = 44;
    return hasLane ? from + std::copysign(laneWidth, to - from) : from;
}

double ChartAxis::pixelOf(std::optional<double> value) const
{
    if (!value)
        return std::lerp(from, start(), 0.35);
    return pixelOfEdge((*value - steps.edge(0)) / steps.size + (isDiscrete ? 0.5 : 0));
}

Chart::Chart(Gallery& gallery, const QString& name) : m_gallery(gallery)
{
    setAccessibleName(name);
    setMouseTracking(true);
    setMinimumSize(240, 130);
    const auto repaint = [this] { update(); };
    connect(&gallery.seeds(), &SeedModel::progressed, this, repaint);
    connect(&gallery, &Gallery::queryChanged, this, repaint);
    connect(&gallery, &Gallery::levelChanged, this, repaint);
}

QRectF Chart::plot() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("00,000") + 16, line + 28, -24,
                                   -line - 18);
}

void Chart::paintPanel(QPainter& painter, const QString& title, const QString& note) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    const QRect heading(14, 10, width() - 28, fontMetrics().height());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(heading, Qt::AlignRight, note);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        heading, Qt::TextSingleLine,
        painter.fontMetrics().elidedText(
            title, Qt::ElideRight, heading.width() - fontMetrics().horizontalAdvance(note) - 8));
    painter.setFont(font());
}

void Chart::paintAxis(QPainter& painter, const ChartAxis& axis, Qt::Orientation orientation,
                      bool hasLines) const
{
    const QRectF area = plot();
    const bool isAcross = orientation == Qt::Horizontal;
    const auto label = [&](double pixel, const QString& text) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (isAcross)
            painter.drawText(QRectF(pixel - 50, area.bottom() + 7, 100, 40), Qt::AlignHCenter,
                             text);
        else
            painter.drawText(QRectF(0, pixel - 20, area.left() - 8, 40),
                             Qt::AlignRight | Qt::AlignVCenter, text);
    };
    if (axis.hasLane)
        label(axis.pixelOf(std::nullopt), Tr::tr("none"));

    const Steps& steps = axis.steps;
    const double room =
        isAcross ? fontMetrics().horizontalAdvance(valueText(steps.edge(steps.count)) + "000")
                 : fontMetrics().height() * 1.4;
    const int stride = qCeil(room * steps.count / std::max(std::abs(axis.to - axis.start()), 1.0));
    QColor lineColour = palette().color(QPalette::Mid);
    lineColour.setAlphaF(0.55F);
    for (int step = 0; step < steps.count + (axis.isDiscrete ? 0 : 1); ++step) {
        if ((steps.offset + step) % stride != 0)
            continue;
        const double pixel = std::floor(axis.pixelOf(steps.edge(step))) + 0.5;
        label(pixel, valueText(steps.edge(step)));
        painter.setPen(lineColour);
        if (isAcross)
            painter.drawLine(
                QLineF(pixel, hasLines ? area.top() : area.bottom(), pixel, area.bottom() + 4));
        else
            painter.drawLine(QLineF(area.left() - 4, pixel, area.right(), pixel));
    }
}

} // namespace mapwright
