#pragma once

#include "editor/document/document.h"

#include <QKeyEvent>
#include <QSlider>

namespace mapwright {

/// A slider that gives each drag its own merge id. Escape restores the value from before the drag.
class DragSlider : public QSlider {
public:
    DragSlider() : QSlider(Qt::Horizontal) {}

    int mergeId() const { return m_mergeId; }

protected:
    bool event(QEvent* event) override
    {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (!key || key->key() != Qt::Key_Escape || m_mergeId == Document::noMerge)
            return QSlider::event(event);
        if (event->type() == QEvent::KeyPress) {
            m_isCancelled = true;
            setValue(m_valueAtPress);
        }
        event->accept();
        return true;
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_mergeId = Document::newMergeId();
        m_valueAtPress = value();
        m_isCancelled = false;
        QSlider::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!m_isCancelled)
            QSlider::mouseMoveEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QSlider::mouseReleaseEvent(event);
        m_mergeId = Document::noMerge;
    }

private:
    int m_mergeId = Document::noMerge;
    int m_valueAtPress = 0;
    bool m_isCancelled = false;
};

} // namespace mapwright
