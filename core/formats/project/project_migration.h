#pragma once

#include <QJsonObject>

namespace mapwright {

/// Turns the JSON of a project in an older format into the current one, so that the readers know
/// only that. What is damaged or unknown stays in it, for them to report.
QJsonObject migrateProject(QJsonObject root, int version);

} // namespace mapwright
