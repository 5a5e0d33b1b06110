#pragma once

#include <QMap>
#include <QString>

class QWidget;

namespace mapwright {

struct WindowParts;

/// The page of each dialog that has one, by its class or its object name.
const QMap<QString, QString>& dialogTopics();
/// Returns an empty string if the dialog has no page.
QString topicOfDialog(const QWidget& dialog);

/// Returns the topic in the manual for each panel, by the panel's id.
const QMap<QString, QString>& panelTopics();

/// Returns the topic for what the user is at: the panel under the pointer or else the one with the
/// focus, or else the kind of level that is open.
QString topicInUse(const WindowParts& parts);

} // namespace mapwright
