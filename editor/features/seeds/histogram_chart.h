#pragma once

#include "editor/features/seeds/chart.h"

namespace mapwright {

/// A histogram of the seeds over one metric, split by verdict. Clicking a bar filters by its range.
class HistogramChart : public Chart {
    Q_OBJECT

public:
    struct Bar {
        /// The bar's column, over the full height of the plot.
        QRectF column;
        VerdictCounts counts;
        /// The bar's range, excluding `to`. Both are nullopt for the seeds that have no value.
        std::optional<double> from;
        std::optional<double> to;
    };

    HistogramChart(Gallery& gallery, const QString& name);

    void setMetric(qsizetype metric);
    QList<Bar> bars() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    ChartAxis axis() const;
    /// Returns the bar at `position`, or nullopt if there is none or it has no seeds.
    std::optional<Bar> barAt(QPointF position) const;
    QString note() const;

    qsizetype m_metric = 0;
    QPointF m_pointer;
};

} // namespace mapwright
