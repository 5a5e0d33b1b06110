#pragma once

#include "editor/features/seeds/chart.h"

namespace mapwright {

/// How many seeds give which values of a metric, by verdict. A click on a bar filters to it.
class HistogramChart : public Chart {
    Q_OBJECT

public:
    struct Bar {
        /// The whole height of the plot.
        QRectF column;
        VerdictCounts counts;
        /// Both unset for the seeds that have no value. The bar ends before `to`.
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
    /// Unset unless there is one there that has seeds.
    std::optional<Bar> barAt(QPointF position) const;
    QString note() const;

    qsizetype m_metric = 0;
    QPointF m_pointer;
};

} // namespace mapwright
