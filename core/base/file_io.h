#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>

namespace mapwright {

/// A callback that receives the next bytes of a file. It throws Error on failure.
using ByteSink = std::function<void(QByteArrayView)>;
/// A callback that produces bytes in blocks, so they do not all have to be in memory at once.
using ByteSource = std::function<void(const ByteSink&)>;

inline ByteSource sourceOf(const QByteArray& bytes)
{
    return [bytes](const ByteSink& sink) { sink(bytes); };
}

/// Runs `work`, and prefixes the message of any Error that it throws with the file name. Converts
/// std::bad_alloc to such an Error too.
template <typename Work>
auto aboutFile(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(QDir::toNativeSeparators(path) + ": " + error.message());
    } catch (const std::bad_alloc&) {
        throw Error(QDir::toNativeSeparators(path) + ": " + Tr::tr("there is not enough memory"));
    }
}

/// Returns the file's contents. Throws Error with the cause only; callers add the file name with
/// aboutFile().
MAPWRIGHT_EXPORT QByteArray readFile(const QString& path);

/// A guard that creates a folder and its missing parents. The destructor removes the created
/// folders that are still empty, so a failed write leaves none behind. Throws like readFile().
class MAPWRIGHT_EXPORT EnsuredFolder {
public:
    explicit EnsuredFolder(const QDir& folder);
    Q_DISABLE_COPY_MOVE(EnsuredFolder)
    ~EnsuredFolder() { removeUnused(); }

private:
    void removeUnused() const;

    /// The created folders, innermost first.
    QStringList m_made;
};

/// A fully written file that replaces its target only on commit(). For a group of related files,
/// construct all of them before committing the first. Throws like readFile().
class MAPWRIGHT_EXPORT PendingFile {
public:
    PendingFile(const QString& path, const ByteSource& source);

    void commit();

private:
    EnsuredFolder m_folder;
    QSaveFile m_file;
};

/// Replaces the file atomically, and creates missing folders. Throws like readFile().
MAPWRIGHT_EXPORT void writeFile(const QString& path, const QByteArray& bytes);

/// Returns the file with symbolic links resolved in the part of its path that exists. Relative
/// paths in a project are relative to the folder of the returned file.
MAPWRIGHT_EXPORT QFileInfo realFileOf(const QString& path);

/// Returns a canonical path, which is the same for all paths to one file, even if the file does not
/// exist. Returns an empty path if `path` is empty.
QString realPathOf(const QString& path);

} // namespace mapwright
