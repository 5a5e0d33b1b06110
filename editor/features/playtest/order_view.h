#pragma once

#include "core/analysis/progression.h"
#include <QIcon>
#include <QWidget>

namespace mapwright {

/// Draws a Progression from left to right, with a box for each task.
class OrderView : public QWidget {
    Q_OBJECT

public:
    /// How a task is shown.
    struct Caption {
        QIcon icon;
        QString title;
        QString place;
    };

    OrderView();

    /// `captions` has one for each task.
    void present(const Progression& progression, const QList<Caption>& captions);
    const QList<Caption>& captions() const { return m_captions; }
    QRect boxOf(int task) const { return m_boxes[task]; }

signals:
    void chosen(const mapwright::Progression::Task& task);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void layOut();
    int taskAt(QPoint position) const;
    void paintArrow(QPainter& painter, const Progression::Arrow& arrow) const;
    void paintTask(QPainter& painter, int task) const;

    Progression m_progression;
    QList<Caption> m_captions;
    QList<QRect> m_boxes;
    int m_hovered = -1;
};

} // namespace mapwright
