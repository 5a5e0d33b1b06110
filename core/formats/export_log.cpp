#include "core/formats/export_log.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace mapwright {

namespace {

/// Returns the path of the log entry. Each exported file has a separate entry file, so that two
/// programs never write the same one.
QString logEntryPath(const QString& exported)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/mapwright/exports/" +
           QCryptographicHash::hash(realPathOf(exported).toUtf8(), QCryptographicHash::Sha1)
               .toHex() +
           ".json";
}

QJsonObject logEntryOf(const QString& exported)
{
    QFile file(logEntryPath(exported));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

QByteArray digestOfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

QString ExportConflict::message() const
{
    const QString file = QDir::toNativeSeparators(path);
    if (cause == Cause::Changed)
        return Tr::tr("%1 has been changed since it was exported.").arg(file);
    if (cause == Cause::OtherLevel)
        return Tr::tr("%1 is the export of another level, which was called \"%2\" then.")
            .arg(file, otherLevel);
    return Tr::tr("%1 is not known to be an export of this level.").arg(file);
}

ExportLog::ExportLog(ExportGuard guard, const Level& level)
    : m_guard(std::move(guard)), m_levelId(level.id), m_levelName(level.name),
      m_defaultTarget(realPathOf(level.exportSettings.path))
{
    m_guard.projectPath = realPathOf(m_guard.projectPath);
    for (QString& path : m_guard.allowed)
        path = realPathOf(path);
}

std::optional<ExportConflict> ExportLog::conflictAt(const QString& path,
                                                    const QByteArray& newDigest) const
{
    using enum ExportConflict::Cause;
    if (!isGuarded() || !QFileInfo(path).isFile() || m_guard.allowed.contains(realPathOf(path)))
        return std::nullopt;
    const QByteArray digest = digestOfFile(path);
    if (!digest.isEmpty() && digest == newDigest)
        return std::nullopt;

    const QJsonObject entry = logEntryOf(path);
    const bool isDefaultTarget = !m_defaultTarget.isEmpty() && entry["target"] == m_defaultTarget;
    // An unsaved project is identified by its level's export path.
    const QString project = entry["project"].toString();
    const bool isOfProject = project.isEmpty() ? isDefaultTarget : project == m_guard.projectPath;
    if (isOfProject && entry["sha1"] != QString::fromLatin1(digest.toHex()))
        return ExportConflict{path, Changed};
    if (!isOfProject)
        return guardsAllFiles() ? std::optional(ExportConflict{path, NotExported}) : std::nullopt;
    // The id alone is not enough, because a new level may reuse the id of a deleted one.
    if (entry["levelId"] == m_levelId && (isDefaultTarget || entry["level"] == m_levelName))
        return std::nullopt;
    return ExportConflict{path, OtherLevel, entry["level"].toString()};
}

QString ExportLog::ownTargetOf(const QString& path) const
{
    const QJsonObject entry = logEntryOf(path);
    const bool isOwn = !m_guard.projectPath.isEmpty() && entry["project"] == m_guard.projectPath &&
                       entry["levelId"] == m_levelId;
    return isOwn ? entry["target"].toString() : QString();
}

std::optional<QStringList> ExportLog::optionsOf(const QString& path)
{
    const QJsonValue options = logEntryOf(path).value("options");
    return options.isArray() ? std::optional(options.toVariant().toStringList()) : std::nullopt;
}

void ExportLog::record(const QString& path, const QByteArray& digest, const QString& target) const
{
    const QString entryPath = logEntryPath(path);
    forgetExport(path);
    QJsonObject entry{{"file", realPathOf(path)}, {"sha1", QString::fromLatin1(digest.toHex())}};
    if (isGuarded()) {
        entry["target"] = realPathOf(target);
        entry["project"] = m_guard.projectPath;
        entry["levelId"] = m_levelId;
        entry["level"] = m_levelName;
        if (m_guard.options)
            entry["options"] = QJsonArray::fromStringList(*m_guard.options);
    }
    QSaveFile file(entryPath);
    if (QFileInfo(entryPath).dir().mkpath(".") && file.open(QIODevice::WriteOnly) &&
        file.write(QJsonDocument(entry).toJson()) > 0)
        file.commit();
}

bool isUnchangedExport(const QString& path)
{
    return QFileInfo(path).isFile() &&
           logEntryOf(path).value("sha1") == QString::fromLatin1(digestOfFile(path).toHex());
}

QString projectOfExport(const QString& path)
{
    return logEntryOf(path).value("project").toString();
}

void forgetExport(const QString& path)
{
    QFile::remove(logEntryPath(path));
}

} // namespace mapwright
