#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace mapwright {

/// Picks tiles for the stamp.
class TilesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TilesPanel(Workspace& workspace);
};

} // namespace mapwright
