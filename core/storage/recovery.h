#pragma once

#include "core/model/project.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace mapwright {

/// A place for one editor's unsaved work. While it exists no other editor sees it; once its
/// process has died, abandoned() finds it. Destroying it leaves the work there.
class MAPWRIGHT_EXPORT RecoverySlot {
public:
    /// A new, empty slot in `folder`.
    static std::shared_ptr<RecoverySlot> create(const QString& folder);
    /// Takes the slots in `folder` that hold work and have no living owner, newest first.
    static QList<std::shared_ptr<RecoverySlot>> abandoned(const QString& folder);

    /// `stem` is the path of its files, without their endings.
    explicit RecoverySlot(const QString& stem);

    /// `origin` is the project's own file, or empty if it has none. Throws Error.
    void write(const Project& project, const QString& origin) const;
    void clear() const;

    /// Throws Error.
    Project read() const;
    QString origin() const;
    QDateTime savedAt() const;

private:
    QString m_projectFile;
    QString m_originFile;
    QLockFile m_lock;
};

} // namespace mapwright
