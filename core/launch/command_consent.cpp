#include "core/launch/command_consent.h"

#include "core/base/file_io.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace mapwright {

namespace {

QByteArray consentFor(const QString& projectPath, const QString& command)
{
    return QJsonDocument(QJsonObject{{"project", realPathOf(projectPath)}, {"command", command}})
        .toJson();
}

/// Each consent has a file of its own, so that two editors never write the same one.
QString fileOfConsent(const QByteArray& consent)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/mapwright/allowed-commands/" +
           QCryptographicHash::hash(consent, QCryptographicHash::Sha256).toHex() + ".json";
}

} // namespace

bool CommandConsent::allows(const QString& projectPath, const QString& command) const
{
    return m_commands.contains(command) ||
           (!projectPath.isEmpty() &&
            QFileInfo::exists(fileOfConsent(consentFor(projectPath, command))));
}

void CommandConsent::allow(const QString& projectPath, const QString& command)
{
    m_commands.insert(command);
    carryOverTo(projectPath);
}

void CommandConsent::carryOverTo(const QString& projectPath) const
{
    if (projectPath.isEmpty())
        return;
    for (const QString& command : m_commands) {
        const QByteArray consent = consentFor(projectPath, command);
        const QFileInfo place(fileOfConsent(consent));
        if (QFile file(place.filePath());
            !place.exists() && place.dir().mkpath(".") && file.open(QIODevice::WriteOnly))
            file.write(consent);
    }
}

} // namespace mapwright
