#pragma once

#include "editor/features/recipes/graph_document.h"
#include "editor/features/recipes/graph_painter.h"
#include <QMenu>

namespace mapwright {

/// Adds the quick settings of the selected rooms or connections to a context menu.
void addGraphSelectionActions(QMenu& menu, GraphDocument& document, const GraphArt& art);

} // namespace mapwright
