#pragma once

#include "editor/features/seeds/chart.h"

namespace mapwright {

/// A plot with a mark for each seed, positioned by two metrics. A click adopts the nearest seed.
class ScatterPlot : public Chart {
    Q_OBJECT

public:
    explicit ScatterPlot(Gallery& gallery);

    void setMetrics(qsizetype across, qsizetype up);
    /// Returns a point for each result in the gallery's sample.
    QList<QPointF> points() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    ChartAxis axisOf(qsizetype metric, double from, double to) const;
    /// Returns the index of the nearest result, or -1 if none is near. If several overlap, prefers
    /// one that passes the filters.
    qsizetype placeAt(QPointF position) const;
    void point(qsizetype place);

    qsizetype m_across = 0;
    qsizetype m_up = 0;
    qsizetype m_pointedAt = -1;
};

} // namespace mapwright
