#include "editor/features/seeds/scatter_plot.h"

#include "editor/features/seeds/seed_look.h"
#include "editor/ui/widgets/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace mapwright {

namespace {

/// Returns a value's pixel with a small offset, so that seeds with the same value can each be
/// clicked.
double spreadPixel(const ChartAxis& axis, std::optional<double> value, quint8 jitter)
{
    double spread = 18;
    if (value)
        spread =
            axis.isDiscrete ? std::min(std::abs(axis.pixelOfEdge(0.5) - axis.start()), 60.0) : 0;
    return axis.pixelOf(value) + spread * (jitter / 255.0 - 0.5);
}

} // namespace

ScatterPlot::ScatterPlot(Gallery& gallery) : Chart(gallery, Tr::tr("Scatter plot")) {}

void ScatterPlot::setMetrics(qsizetype across, qsizetype up)
{
    m_across = across;
    m_up = up;
    update();
}

ChartAxis ScatterPlot::axisOf(qsizetype metric, double from, double to) const
{
    return ChartAxis::of({gallery().sample(), metric}, 12, from, to);
}

QList<QPointF> ScatterPlot::points() const
{
    const ChartAxis across = axisOf(m_across, plot().left(), plot().right());
    const ChartAxis up = axisOf(m_up, plot().bottom(), plot().top());
    QList<QPointF> all;
    for (const SeedResult& result : gallery().sample()) {
        const quint64 bits = Random::hash(result.candidate.seed, quint64{1});
        all.emplace_back(spreadPixel(across, result.values.value(m_across), quint8(bits)),
                         spreadPixel(up, result.values.value(m_up), quint8(bits >> 8)));
    }
    return all;
}

void ScatterPlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QList<MetricInfo>& metrics = gallery().metrics();
    paintPanel(
        painter,
        Tr::tr("%1 against %2").arg(metrics.value(m_up).label, metrics.value(m_across).label), {});
    const std::span<const SeedResult> results = gallery().sample();
    if (results.empty())
        return;
    paintAxis(painter, axisOf(m_across, plot().left(), plot().right()), Qt::Horizontal, true);
    paintAxis(painter, axisOf(m_up, plot().bottom(), plot().top()), Qt::Vertical, true);

    const QList<QPointF> places = points();
    const double radius = results.size() > 1000 ? 2.2 : 3.6;
    for (qsizetype place = 0; place < places.size(); ++place) {
        painter.setOpacity(gallery().matches(results[place]) ? 0.8 : 0.16);
        paintVerdictMark(painter, places[place], radius, results[place].verdict);
    }
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    for (qsizetype place = 0; place < places.size(); ++place) {
        const Candidate& candidate = results[place].candidate;
        if (gallery().isFavourite(candidate.seed))
            icon("starred", starColour.darker(112))
                .paint(&painter, QRect(-8, -8, 16, 16).translated(places[place].toPoint()));
        if (const bool isInUse = gallery().isInUse(candidate); isInUse || place == m_pointedAt) {
            painter.setPen(QPen(palette().text(), isInUse ? 2.2 : 1.2));
            painter.drawEllipse(places[place], 9, 9);
        }
    }
}

qsizetype ScatterPlot::placeAt(QPointF position) const
{
    const QList<QPointF> places = points();
    qsizetype nearest = -1;
    double reach = 14;
    for (qsizetype place = 0; place < places.size(); ++place) {
        const double distance = QLineF(position, places[place]).length() +
                                (gallery().matches(gallery().sample()[place]) ? 0 : 3);
        if (distance < reach) {
            reach = distance;
            nearest = place;
        }
    }
    return nearest;
}

void ScatterPlot::point(qsizetype place)
{
    if (std::exchange(m_pointedAt, place) == place)
        return;
    setCursor(place < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    emit gallery().pointedAt(place);
    update();
}

void ScatterPlot::mouseMoveEvent(QMouseEvent* event)
{
    point(placeAt(event->position()));
}

void ScatterPlot::mousePressEvent(QMouseEvent* event)
{
    const qsizetype place = placeAt(event->position());
    if (place >= 0 && event->button() == Qt::LeftButton)
        gallery().adopt(gallery().sample()[place]);
}

void ScatterPlot::mouseDoubleClickEvent(QMouseEvent* event)
{
    const qsizetype place = placeAt(event->position());
    if (place >= 0 && gallery().sample()[place].verdict != SeedVerdict::NotGenerated)
        emit gallery().closeRequested();
}

void ScatterPlot::leaveEvent(QEvent*)
{
    point(-1);
}

} // namespace mapwright
