#pragma once

#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Creates a text box for names with commas between them. The field's value is a QStringList. The
/// box completes the last name from `known`, and has a button that lists those names.
Control nameListControl(const Field& field, const std::function<QStringList()>& known,
                        const QString& placeholder = {});

} // namespace mapwright
