#pragma once

#include "core/model/level.h"

#include <QDialog>

namespace mapwright {

/// Asks for a new size, and for the side or corner that stays in place.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(QWidget& parent, Level level);

    /// For resizeLevel().
    QRect kept() const;

private:
    Level m_level;
    QSize m_size;
    /// From 0 for the left or top to 2 for the right or bottom.
    QPoint m_anchor;
};

} // namespace mapwright
