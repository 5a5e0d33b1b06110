#pragma once

#include <QIcon>

namespace mapwright {

/// Returns one of the editor's SVG icons. It is rendered on demand at any size, in `colour` or by
/// default in the palette's text colour, so it matches the current appearance.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace mapwright
