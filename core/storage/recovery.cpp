#include "core/storage/recovery.h"

#include "core/base/file_io.h"
#include "core/formats/files.h"

#include "core/formats/project/project_json.h"
#include <QUuid>

namespace mapwright {

RecoverySlot::RecoverySlot(const QString& stem)
    : m_projectFile(stem + ".mapwright"), m_originFile(stem + ".origin"),
      m_baselineFile(stem + ".baseline"), m_lock(stem + ".lock")
{
    m_lock.setStaleLockTime(0); // The lock is stale only when its owner has ended, never by age.
    m_lock.tryLock();
}

std::shared_ptr<RecoverySlot> RecoverySlot::create(const QString& folder)
{
    QDir().mkpath(folder);
    return std::make_shared<RecoverySlot>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

QList<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned(const QString& folder)
{
    QList<std::shared_ptr<RecoverySlot>> found;
    QStringList seen;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.mapwright", "*.lock"}, QDir::Files, QDir::Time)) {
        if (seen.contains(file.baseName()))
            continue;
        seen.append(file.baseName());
        // Locking and releasing a slot that has no work also removes its stale lock file.
        auto slot = std::make_shared<RecoverySlot>(file.dir().filePath(file.baseName()));
        if (slot->m_lock.isLocked() && QFile::exists(slot->m_projectFile))
            found.append(std::move(slot));
    }
    return found;
}

void RecoverySlot::write(const Project& project, const QString& origin, const Project& baseline)
{
    // The work must never be paired with another baseline, so both are written before either is
    // replaced.
    std::optional<PendingFile> newBaseline;
    if (!baseline.levels.isEmpty() && (baseline != m_baseline || !QFile::exists(m_baselineFile)))
        aboutFile(m_baselineFile, [&] {
            newBaseline.emplace(m_baselineFile,
                                sourceOf(writeProject(baseline, realFileOf(m_baselineFile).dir())));
        });
    aboutFile(m_originFile, [&] { writeFile(m_originFile, origin.toUtf8()); });
    saveProject(project, m_projectFile);
    if (newBaseline)
        aboutFile(m_baselineFile, [&] { newBaseline->commit(); });
    m_baseline = baseline;
}

void RecoverySlot::clear() const
{
    QFile::remove(m_projectFile);
    QFile::remove(m_originFile);
    QFile::remove(m_baselineFile);
}

Project RecoverySlot::read() const
{
    return openProject(m_projectFile);
}

Project RecoverySlot::readBaseline() const
{
    if (!QFile::exists(m_baselineFile))
        return {};
    return aboutFile(m_baselineFile, [&] {
        return readProject(readFile(m_baselineFile), realFileOf(m_baselineFile).dir());
    });
}

QString RecoverySlot::origin() const
{
    QFile file(m_originFile);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QDateTime RecoverySlot::savedAt() const
{
    return QFileInfo(m_projectFile).lastModified();
}

} // namespace mapwright
