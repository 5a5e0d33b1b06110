#pragma once

#include <QJsonObject>

namespace mapwright::ldtk {

/// Gives the JSON of an older LDtk the keys and forms of the current one. Anything malformed is
/// left for the reader to report.

/// Returns the project in the current form, with the levels that it holds.
QJsonObject upgradedProject(QJsonObject root);
/// Returns a level from a file of its own in the current form. Missing iids are made from
/// `projectIid`.
QJsonObject upgradedLevel(QJsonObject level, const QString& projectIid);

} // namespace mapwright::ldtk
