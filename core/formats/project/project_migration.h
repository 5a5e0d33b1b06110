#pragma once

#include <QJsonObject>

namespace mapwright {

/// Converts the JSON of a project from an older format to the current one, so that the readers need
/// to support only the current format. Damaged or unknown data is kept for the readers to report.
QJsonObject migrateProject(QJsonObject root, int version);

/// Converts the key colours of a project or a preset in format 1 to item rules.
void turnKeyColoursIntoItems(QJsonObject& root);

} // namespace mapwright
