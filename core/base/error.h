#pragma once

#include "core/base/export.h"

#include <QPoint>
#include <QString>

#include <optional>
#include <stdexcept>

namespace mapwright {

/// A failure that the user can act on: bad input, or a file that cannot be read or written.
/// The message is translated, is plain text, and names the file, the place and the cause.
class MAPWRIGHT_EXPORT Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// An error for valid input from which no level could be generated.
class MAPWRIGHT_EXPORT GenerationError : public Error {
public:
    /// `cell` is the cell where generation failed.
    explicit GenerationError(const QString& message, std::optional<QPoint> cell = std::nullopt)
        : Error(message), m_cell(cell)
    {
    }

    std::optional<QPoint> cell() const { return m_cell; }

private:
    std::optional<QPoint> m_cell;
};

} // namespace mapwright
