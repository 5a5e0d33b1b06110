#pragma once

#include "core/model/project.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace mapwright {

/// Storage for one editor's unsaved work. Other editors cannot use the slot while this object
/// exists. After its process has ended, abandoned() finds the slot. The destructor does not delete
/// the work.
class MAPWRIGHT_EXPORT RecoverySlot {
public:
    /// Creates an empty slot in `folder`.
    static std::shared_ptr<RecoverySlot> create(const QString& folder);
    /// Locks and returns the slots in `folder` that contain work and have no running owner, newest
    /// first.
    static QList<std::shared_ptr<RecoverySlot>> abandoned(const QString& folder);

    /// `stem` is the path of the slot's files, without their extensions.
    explicit RecoverySlot(const QString& stem);

    /// Saves the project. `origin` is the project's own file, or empty if it has none. `baseline`
    /// is the project as that file has it; it is written only when it changes. Throws Error.
    void write(const Project& project, const QString& origin, const Project& baseline);
    void clear() const;

    /// Loads the saved project. Throws Error.
    Project read() const;
    /// Loads the baseline. Returns a project without levels if there is none.
    Project readBaseline() const;
    QString origin() const;
    QDateTime savedAt() const;

private:
    QString m_projectFile;
    QString m_originFile;
    QString m_baselineFile;
    Project m_baseline;
    QLockFile m_lock;
};

} // namespace mapwright
