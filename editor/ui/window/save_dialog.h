#pragma once

#include "editor/document/document.h"

class QWidget;

namespace mapwright {

/// Asks for the name of a project file, or of a Tiled map if the document can be one. Returns an
/// empty string if the user cancels.
QString askWhereToSave(QWidget& parent, const Document& document, const QString& folder);

} // namespace mapwright
