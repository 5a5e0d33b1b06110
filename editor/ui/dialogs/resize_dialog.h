#pragma once

#include "core/model/level.h"

#include <QDialog>

namespace mapwright {

/// Asks for a new size, and for the side or corner that stays in place.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(QWidget& parent, const Level& level);
    /// Resizes something other than a level. `cuts` returns whether keeping only `kept` loses work.
    ResizeDialog(QWidget& parent, const QString& title, QSize size, int maxSide,
                 const std::function<bool(const QRect& kept)>& cuts, const QString& note = {});

    /// Returns the rectangle to pass to resizeLevel().
    QRect kept() const;

private:
    QSize m_oldSize;
    QSize m_size;
    /// From 0 for the left or top to 2 for the right or bottom.
    QPoint m_anchor;
};

} // namespace mapwright
