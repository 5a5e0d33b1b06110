#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/tile_picker.h"

namespace mapwright {

/// Picks tiles for the stamp.
class TilesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TilesPanel(Workspace& workspace);

    TilePicker& picker() const { return *m_picker; }
    /// Adds the actions as a row of buttons at the bottom of the panel.
    void offer(const QList<QAction*>& actions);

private:
    TilePicker* m_picker;
};

} // namespace mapwright
