#pragma once

#include "editor/features/seeds/chart.h"

namespace mapwright {

/// A mark for each seed, placed by two metrics. A click adopts the nearest.
class ScatterPlot : public Chart {
    Q_OBJECT

public:
    explicit ScatterPlot(Gallery& gallery);

    void setMetrics(qsizetype across, qsizetype up);
    /// For each result of the gallery's sample.
    QList<QPointF> points() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    ChartAxis axisOf(qsizetype metric, double from, double to) const;
    /// -1 if none is near. Of several in one spot, one that passes the filters comes first.
    qsizetype placeAt(QPointF position) const;
    void point(qsizetype place);

    qsizetype m_across = 0;
    qsizetype m_up = 0;
    qsizetype m_pointedAt = -1;
};

} // namespace mapwright
