#pragma once

#include "core/base/error.h"
#include "core/model/level.h"

/// The export log records the content of each exported file and the level that wrote it, so that
/// the next export can recognise its own files. The log is in the user's data folder. If it were in
/// the project, every export would be a change to save and merge.
namespace mapwright {

/// Specifies which existing files an export must not replace.
struct ExportGuard {
    enum class Scope {
        Nothing,
        /// Files that this project exported and that have changed since or belong to another level.
        ProjectFiles,
        /// All files except unchanged exports of this level.
        AllButOwnFiles,
    };

    Scope scope = Scope::Nothing;
    /// Empty if the project has not been saved.
    QString projectPath;
    /// The files that the user has agreed to replace.
    QStringList allowed;
    /// The command line's options that shape the export. Unset for the editor's exports.
    std::optional<QStringList> options{};
};

struct ExportConflict {
    enum class Cause { NotExported, Changed, OtherLevel };

    QString path;
    Cause cause = Cause::NotExported;
    /// The name that the other level had when it was exported.
    QString otherLevel;

    /// Returns a message with the file's name and the cause.
    MAPWRIGHT_EXPORT QString message() const;
};

/// Thrown when the guard stops an export. Nothing was written.
class MAPWRIGHT_EXPORT ExportRefused : public std::exception {
public:
    explicit ExportRefused(QList<ExportConflict> conflicts) : m_conflicts(std::move(conflicts)) {}

    const QList<ExportConflict>& conflicts() const { return m_conflicts; }

private:
    QList<ExportConflict> m_conflicts;
};

/// Access to the export log for one export of one level.
class MAPWRIGHT_EXPORT ExportLog {
public:
    ExportLog(ExportGuard guard, const Level& level);

    /// Returns nullopt if the file may be replaced. `newDigest` is the SHA-1 of the new content, if
    /// known. Replacing a file with identical content is always allowed.
    std::optional<ExportConflict> conflictAt(const QString& path,
                                             const QByteArray& newDigest = {}) const;
    /// Records that the export to `target` wrote `path`. If the log cannot be written, the export
    /// still succeeds, and the file is treated as unknown later.
    void record(const QString& path, const QByteArray& digest, const QString& target) const;

    /// Returns the target of the export that wrote the file, if that was of this level. Otherwise
    /// returns an empty path.
    QString ownTargetOf(const QString& path) const;

    /// Returns the options of the guard of the export that wrote the file.
    static std::optional<QStringList> optionsOf(const QString& path);

    bool guardsAllFiles() const { return m_guard.scope == ExportGuard::Scope::AllButOwnFiles; }

private:
    bool isGuarded() const { return m_guard.scope != ExportGuard::Scope::Nothing; }

    ExportGuard m_guard;
    int m_levelId;
    QString m_levelName;
    QString m_defaultTarget;
};

/// Returns true if the file contains exactly what an export wrote, and so can be recreated.
MAPWRIGHT_EXPORT bool isUnchangedExport(const QString& path);
/// Returns the path of the project that exported the file, or an empty one if that is not known.
MAPWRIGHT_EXPORT QString projectOfExport(const QString& path);
/// Removes the file from the log. Call this when the file has become the only copy of its content.
MAPWRIGHT_EXPORT void forgetExport(const QString& path);

} // namespace mapwright
