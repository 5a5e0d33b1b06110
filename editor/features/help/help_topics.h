#pragma once

#include <QMap>
#include <QString>

namespace mapwright {

struct WindowParts;

/// Returns the topic in the manual for each panel, by the panel's id.
const QMap<QString, QString>& panelTopics();

/// Returns the topic for what the user is at: the panel under the pointer or else the one with the
/// focus, or else the kind of level that is open.
QString topicInUse(const WindowParts& parts);

} // namespace mapwright
