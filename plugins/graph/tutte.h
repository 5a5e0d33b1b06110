#pragma once

#include "embedding.h"
#include <QPointF>

namespace mapwright::graph {

/// Returns places for the rooms within the unit circle, such that straight lines between them do
/// not cross. This is Tutte's method: each point is an average of its neighbours.
std::vector<QPointF> drawWithoutCrossings(const Embedding& embedding);

} // namespace mapwright::graph
