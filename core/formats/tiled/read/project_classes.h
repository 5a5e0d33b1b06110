#pragma once

#include <QDir>
#include <QHash>

namespace mapwright::tiled {

struct ClassMember {
    /// One of Tiled's words for a property's type.
    QString type;
    /// The name of its class or enum, or empty.
    QString customType;
};

/// By the name of the class and that of the member.
using ClassMembers = QHash<std::pair<QString, QString>, ClassMember>;

/// The classes of the nearest `.tiled-project` file in `folder` or above it. JSON maps need them,
/// as they do not say whether a member's text is a string, a colour or a file's path.
/// Returns none if there is no such file, or if it cannot be read.
ClassMembers readProjectClasses(QDir folder);

} // namespace mapwright::tiled
