#pragma once

#include "core/model/project.h"

#include <QWidget>

namespace mapwright {

/// Creates the page that says which layers, tiles, classes and properties of a map are which kind
/// in side view. It edits `conventions`, which must outlive it.
QWidget* makeKindsPage(const Project& project, const Level& level, Conventions& conventions);

} // namespace mapwright
