#pragma once

#include "core/base/export.h"

#include <QSet>
#include <QString>

namespace mapwright {

/// The commands that the user has allowed one open project to run.
///
/// They are kept in the user's data folder, each for one project file and one exact text, so
/// nothing that comes with a project can allow a command. Where a function takes the project's
/// path, it is empty if the project has not been saved.
class MAPWRIGHT_EXPORT CommandConsent {
public:
    bool allows(const QString& projectPath, const QString& command) const;
    /// If the consent cannot be stored, it lasts as long as this object.
    void allow(const QString& projectPath, const QString& command);
    /// Stores what allow() was given for the file that the project has been saved as.
    void carryOverTo(const QString& projectPath) const;

private:
    QSet<QString> m_commands;
};

} // namespace mapwright
