#include "editor/features/seeds/histogram_chart.h"

#include "editor/features/seeds/seed_look.h"

#include <QMouseEvent>
#include <QPainter>

namespace mapwright {

HistogramChart::HistogramChart(Gallery& gallery, const QString& name) : Chart(gallery, name) {}

void HistogramChart::setMetric(qsizetype metric)
{
    m_metric = metric;
    update();
}

ChartAxis HistogramChart::axis() const
{
    return ChartAxis::of({gallery().sample(), m_metric}, 24, plot().left(), plot().right());
}

QList<HistogramChart::Bar> HistogramChart::bars() const
{
    const ChartAxis across = axis();
    const auto between = [this](double left, double right) {
        return QRectF(left, plot().top(), right - left, plot().height());
    };
    QList<Bar> all;
    const QList<VerdictCounts> bins = histogram(gallery().sample(), m_metric, across.steps);
    for (int bin = 0; bin < bins.size(); ++bin) {
        const double from = across.steps.edge(bin);
        const double to = across.steps.edge(bin + 1);
        all.append(
            {between(across.pixelOfEdge(bin), across.pixelOfEdge(bin + 1)), bins[bin], from, to});
    }
    if (const double middle = across.pixelOf(std::nullopt); across.hasLane)
        all.append(
            {between(middle - 9, middle + 9), Distribution(gallery().sample(), m_metric).without});
    return all;
}

std::optional<HistogramChart::Bar> HistogramChart::barAt(QPointF position) const
{
    for (const Bar& bar : bars()) {
        if (bar.counts.total() > 0 && bar.column.contains(position))
            return bar;
    }
    return std::nullopt;
}

QString HistogramChart::note() const
{
    if (const std::optional<Bar> bar = barAt(m_pointer))
        return passedText(bar->counts);
    return Tr::tr("Median %1").arg(valueText(Distribution(gallery().sample(), m_metric).median()));
}

void HistogramChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, gallery().metrics().value(m_metric).label, note());
    if (gallery().sample().empty())
        return;
    const QList<Bar> all = bars();
    qint64 tallest = 0;
    for (const Bar& bar : all)
        tallest = std::max(tallest, bar.counts.total());
    const ChartAxis up{Steps::covering(0, double(tallest), 5, 1), false, plot().bottom(),
                       plot().top()};
    paintAxis(painter, up, Qt::Vertical, true);
    paintAxis(painter, axis(), Qt::Horizontal, false);
    for (const Bar& bar : all) {
        if (bar.counts.total() > 0 && bar.column.contains(m_pointer))
            painter.fillRect(bar.column, palette().alternateBase());
        double below = 0;
        for (const SeedVerdict verdict : allVerdicts) {
            QRectF part = bar.column.adjusted(0.8, 0, -0.8, 0);
            part.setBottom(up.pixelOf(below));
            below += double(bar.counts.of(verdict));
            part.setTop(up.pixelOf(below));
            painter.fillRect(part, verdictColour(verdict));
        }
    }
}

void HistogramChart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const std::optional<Bar> bar = barAt(m_pointer);
    setCursor(bar && bar->from ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void HistogramChart::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Bar> bar = barAt(event->position());
    if (!bar || !bar->from || event->button() != Qt::LeftButton)
        return;
    const Condition from{m_metric, Condition::Relation::AtLeast, *bar->from};
    const Condition to{m_metric, Condition::Relation::Below, *bar->to};
    SeedQuery query = gallery().query();
    const bool isChosen = query.conditions.contains(from) && query.conditions.contains(to);
    query.conditions.removeIf([this](const Condition& old) { return old.metric == m_metric; });
    if (!isChosen)
        query.conditions << from << to;
    gallery().setQuery(query);
}

void HistogramChart::leaveEvent(QEvent*)
{
    m_pointer = {};
    update();
}

} // namespace mapwright
