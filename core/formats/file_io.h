#pragma once

#include "core/error.h"

#include <QDir>

namespace mapwright {

/// Runs `work`, and puts the file's name before the message of any Error that it throws.
template <typename Work>
auto aboutFile(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(QDir::toNativeSeparators(path) + ": " + error.message());
    }
}

/// Throws Error with the cause; callers add the name through aboutFile().
MAPWRIGHT_EXPORT QByteArray readFile(const QString& path);

/// Replaces the file whole or not at all, and makes missing folders. Throws like readFile().
MAPWRIGHT_EXPORT void writeFile(const QString& path, const QByteArray& bytes);

} // namespace mapwright
