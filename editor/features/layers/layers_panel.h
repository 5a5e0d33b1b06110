#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/window/commands.h"

#include <QWidget>

namespace mapwright {

/// The layer tree, with the opacity of the current layer and the layer commands.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    LayersPanel(Workspace& workspace, const Commands& commands);
};

} // namespace mapwright
