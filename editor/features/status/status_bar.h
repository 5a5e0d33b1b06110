#pragma once

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

#include <QStatusBar>

namespace mapwright {

/// Shows the tool's hint or a temporary message, the cell under the pointer, the verdict and the
/// zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Context& context, Canvas& canvas, const Commands& commands);

private:
    /// The cell under the pointer.
    std::optional<QPoint> m_cell;
    /// Why the last run failed, or empty.
    QString m_failure;
};

} // namespace mapwright
