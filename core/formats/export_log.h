#pragma once

#include "core/base/error.h"
#include "core/model/level.h"

/// Remembers what each exported file held and which level wrote it, so that the next export can
/// tell its own work from anyone else's. The log is in the user's data folder: in the project it
/// would make every export a change to save and to merge.
namespace mapwright {

/// Which of the files that are already there an export must leave alone.
struct ExportGuard {
    enum class Scope {
        Nothing,
        /// Those that this project exported and that have changed since or are another level's.
        ProjectFiles,
        /// All but those that are still as this level exported them.
        AllButOwnFiles,
    };

    Scope scope = Scope::Nothing;
    /// Empty if the project has not been saved.
    QString projectPath;
    /// The files that the user has agreed to replace.
    QStringList allowed;
};

struct ExportConflict {
    enum class Cause { NotExported, Changed, OtherLevel };

    QString path;
    Cause cause = Cause::NotExported;
    /// The name that the other level had when it was exported.
    QString otherLevel;

    /// The file's name and the cause.
    MAPWRIGHT_EXPORT QString message() const;
};

/// The guard has stopped an export. Nothing was written.
class MAPWRIGHT_EXPORT ExportRefused : public std::exception {
public:
    explicit ExportRefused(QList<ExportConflict> conflicts) : m_conflicts(std::move(conflicts)) {}

    const QList<ExportConflict>& conflicts() const { return m_conflicts; }

private:
    QList<ExportConflict> m_conflicts;
};

/// The log as one export of one level sees it.
class MAPWRIGHT_EXPORT ExportLog {
public:
    ExportLog(ExportGuard guard, const Level& level);

    /// Returns nothing if the file may be replaced. `newDigest` is the SHA-1 of what would replace
    /// it, if that is known: replacing a file with the same bytes loses nothing.
    std::optional<ExportConflict> conflictAt(const QString& path,
                                             const QByteArray& newDigest = {}) const;
    /// Notes that the export to `target` has written `path`. A log that cannot be written does not
    /// fail the export; the file then counts as unknown.
    void record(const QString& path, const QByteArray& digest, const QString& target) const;

    bool asksAboutAllFiles() const { return m_guard.scope == ExportGuard::Scope::AllButOwnFiles; }

private:
    bool isGuarded() const { return m_guard.scope != ExportGuard::Scope::Nothing; }

    ExportGuard m_guard;
    int m_levelId;
    QString m_levelName;
    QString m_defaultTarget;
};

/// Whether the file holds exactly what an export wrote, and so can be made again.
MAPWRIGHT_EXPORT bool isUnchangedExport(const QString& path);
/// Returns the path of the project that exported the file, or an empty one if that is not known.
MAPWRIGHT_EXPORT QString projectOfExport(const QString& path);
/// For a file that has become the only copy of what it holds.
MAPWRIGHT_EXPORT void forgetExport(const QString& path);

} // namespace mapwright
