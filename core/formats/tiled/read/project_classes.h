#pragma once

#include <QDir>
#include <QHash>

namespace mapwright::tiled {

struct ClassMember {
    /// Tiled's name for the property type.
    QString type;
    /// The name of its class or enum, or empty.
    QString customType;
};

/// Keyed by class name and member name.
using ClassMembers = QHash<std::pair<QString, QString>, ClassMember>;

/// Returns the classes of the nearest `.tiled-project` file in `folder` or above it. JSON maps need
/// them, because they do not say whether a member is a string, a colour or a file path. The result
/// is empty if there is no such file or it cannot be read.
ClassMembers readProjectClasses(QDir folder);

} // namespace mapwright::tiled
