#pragma once

#include <QJsonObject>

namespace mapwright {

/// Converts the JSON of a project from an older format to the current one, so that the readers need
/// to support only the current format. Damaged or unknown data is kept for the readers to report.
QJsonObject migrateProject(QJsonObject root, int version);

} // namespace mapwright
